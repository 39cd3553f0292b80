#pragma once

#include <QString>

namespace epicycle {

/// The family of the font that ships inside the program, which is loaded on the first call.
QString bundledFontFamily();

} // namespace epicycle
