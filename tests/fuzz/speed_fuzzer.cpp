#include "fuzz/fuzzing.h"
#include "model/srb2/speed.h"

using namespace epicycle;
using namespace epicycle::testing;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const auto parsed = Speed::parse(asText(data, size));
    const auto* speed = std::get_if<Speed>(&parsed);
    if (!speed) {
        require(!std::get<std::string>(parsed).empty(), "a refusal has a cause");
        return 0;
    }
    require(Speed::parse(speed->text()) == parsed, "a speed's text reads back as that speed");
    const auto restated = Speed::parse(Speed::ofDegreesPerTic(speed->degreesPerTic()).text());
    require(std::holds_alternative<Speed>(restated) && std::get<Speed>(restated).fixed == speed->fixed,
            "a speed keeps its value when it is restated in degrees");
    return 0;
}
