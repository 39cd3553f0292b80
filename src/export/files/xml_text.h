#pragma once

#include <QString>

namespace epicycle {

/// A user's text with a stand-in for each character that XML cannot hold, even escaped.
inline QString xmlText(QString text)
{
    for (QChar& character : text) {
        if (character.unicode() < 0x20 || character.unicode() >= 0xfffe)
            character = QChar::ReplacementCharacter;
    }
    return text;
}

} // namespace epicycle
