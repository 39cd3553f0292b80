#pragma once

#include "support/program.h"

#include "export/export.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>

namespace epicycle::testing {

/// Looks for a 3 × 3 patch whose mean differs by more than antialiasing and compression explain, which is a
/// share of the contrast around it. One small body that is 2 px off is enough. Empty if there is no such
/// patch. `hasCoarseColor` allows colour more, for video, which stores it at half the resolution of
/// brightness, and for a GIF's palette.
QString differenceBetween(const QImage& expected, const QImage& actual, bool hasCoarseColor = false);

/// As differenceBetween, and on a difference it saves both pictures under the name and says where.
QString mismatchOf(const QString& name, const QImage& expected, const QImage& actual,
                   bool hasCoarseColor = false);

/// What our own renderer shows at a frame of an export.
QImage renderedFrame(const ExportRequest& request, std::int64_t frame);

/// Throws, with the problems, unless the export is written. Returns its warnings.
Problems exportOrThrow(const ExportRequest& request);

/// Runs one of the scripts in export/browser, and gives what it prints.
QJsonDocument runInChromium(const QString& script, const QStringList& arguments);

/// These two run browser/play.mts and browser/phaser.mts, which say what they take and give.
QList<QImage> shownByChromium(const ExportRequest& request, const QList<double>& moments);
QJsonArray playedInPhaser(const QString& sheet, QSize size, int steps, const QStringList& names);

/// Every frame that ffmpeg finds in a file, which must be of this size.
QList<QImage> decodedByFfmpeg(const QString& file, QSize size);

} // namespace epicycle::testing
