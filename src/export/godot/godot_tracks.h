#pragma once

#include "export/baking/keyframes.h"

#include <QString>

namespace epicycle {

/// The part of a track that one of Godot's animations plays, in seconds.
struct TimeSpan {
    double from = 0;
    double to = 0;
};

QString godotString(const QString& text);
/// With a decimal point, or Godot would take it for a whole number.
QString godotFloat(double number);

/// What follows "tracks/N/keys = " for a track of the type "bezier".
QString bezierKeys(const Track& track, TimeSpan span);
/// The same for one of the type "value", which steps to each key's text.
QString discreteKeys(const Track& track, TimeSpan span, const std::function<QString(int)>& textOf);
/// The same for any type that has a value at each time.
QString timedValues(const std::vector<std::pair<double, QString>>& values, const QString& more = {});

} // namespace epicycle
