#pragma once

#include <QByteArray>
#include <QSize>
#include <QString>

namespace epicycle {

/// Has librsvg draw a file as "png", or simplify it as "svg". With no size, the file's own is used. Throws an
/// ImageFault. It runs as a program of its own, so that a file that takes too long or too much memory can be
/// stopped.
QByteArray runRsvg(const QString& file, const QString& format, QSize size = {});

} // namespace epicycle
