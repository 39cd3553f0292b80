#include "editing/arithmetic.h"
#include "fuzz/fuzzing.h"

#include <cmath>

using namespace epicycle;
using namespace epicycle::testing;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const std::string_view typed = asText(data, size);
    const auto value = evaluateArithmetic(QString::fromUtf8(typed.data(), std::ssize(typed)));
    if (!value)
        return 0;
    require(std::isfinite(*value), "a value is finite");
    require(evaluateArithmetic(QString::number(*value, 'g', 17)) == value, "a value can be typed back in");
    return 0;
}
