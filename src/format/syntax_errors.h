#pragma once

#include "format/json.h"

namespace epicycle {

/// Puts a JSON parser's complaint in plain words, naming the slips that people make when they edit by hand.
/// `tokenOffset` is where the offending token begins, and `stopOffset` where the parser gave up.
JsonFault explainSyntaxError(std::string_view text, std::size_t tokenOffset, std::size_t stopOffset,
                             std::string_view complaint);

} // namespace epicycle
