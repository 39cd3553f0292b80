#pragma once

#include <string>
#include <vector>

namespace epicycle {

/// A key in the file that this version does not know, kept so that saving loses nothing.
struct UnknownKey {
    std::string key;
    std::string json;

    bool operator==(const UnknownKey&) const = default;
};

using UnknownKeys = std::vector<UnknownKey>;

} // namespace epicycle
