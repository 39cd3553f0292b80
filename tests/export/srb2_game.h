#pragma once

// The C++ side of srb2/game.lua, which stands in for the game.

#include "model/srb2/srb2_math.h"
#include "support/program.h"
#include "support/projects.h"

#include <QHash>

namespace epicycle::testing {

/// One line of srb2/game.lua's output.
struct Object {
    Vec2 position;
    double rotation = 0;
    double scale = 1;
    bool hurts = false;
    QString frame;
    bool isMovedByTheAction = false;
    double z = 0;
    double roll = 0; ///< Clockwise.
};

/// The objects of each type, in the order of their spawning.
using Tic = QHash<QString, QList<Object>>;

inline QList<Tic> playedInLua(const QString& script, int tics, const QString& setup,
                              QStringList* said = nullptr)
{
    const QString output = outputOf(
        "lua5.4", {SOURCE_FOLDER "/tests/export/srb2/game.lua", script, QString::number(tics), setup});
    QList<Tic> played(tics);
    for (const QString& line : output.split('\n', Qt::SkipEmptyParts)) {
        if (line.startsWith('>') && said) {
            *said << line.mid(2);
            continue;
        }
        const QStringList fields = line.split('\t');
        const auto fixed = [&fields](int i) { return fields.at(i).toDouble() / srb2::fracUnit; };
        played[fields[0].toInt()][fields[1]] << Object{{fixed(2), fixed(3)},
                                                       srb2::rotationOfAngle(fields[4].toInt()),
                                                       fixed(5),
                                                       fields[6] == "true",
                                                       fields[7],
                                                       fields[8] == "true",
                                                       fixed(9),
                                                       srb2::rotationOfAngle(fields[10].toInt())};
    }
    return played;
}

} // namespace epicycle::testing
