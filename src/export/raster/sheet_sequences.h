#pragma once

#include "export/export_job.h"

#include <QStringList>

namespace epicycle {

/// Frames of a sheet that an engine plays under one name.
struct Sequence {
    struct Event {
        QString name;
        double time = 0;
        qsizetype frame = 0; ///< The first to show at or after that time, or else the last.
    };

    QString name;
    QStringList frames;
    bool loops = false;
    bool isPartOfAnother = false;
    std::vector<Event> events;
};

/// One for each animation, in the order of the sheet's frames. One with an intro plays once, and is followed
/// by "NAME/loop".
std::vector<Sequence> sequencesOf(const ExportJob& job);

} // namespace epicycle
