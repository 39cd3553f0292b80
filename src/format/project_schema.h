#pragma once

#include <string>

namespace epicycle {

/// A JSON Schema of the project file as it is saved, made from the property descriptions.
std::string projectSchema();

} // namespace epicycle
