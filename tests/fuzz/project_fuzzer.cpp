#include "format/project_reader.h"
#include "format/project_writer.h"
#include "fuzz/fuzzing.h"
#include "motion/draw_order.h"
#include "motion/evaluator.h"

#include <random>

namespace epicycle::testing {
namespace {

void checkSaving(const Project& project)
{
    const std::string saved = writeProject(project);
    const SharedScene reopened = readProject(saved).scene;
    require(reopened != nullptr, "what is saved can be reopened");
    require(reopened->project() == project, "saving loses nothing");
}

void checkMotion(const SharedScene& scene)
{
    // Only a longer chain of the largest scales can pass the largest double.
    constexpr std::size_t mostNodesThatStayFinite = 8;
    const bool staysFinite = scene->project().nodes.size() <= mostNodesThatStayFinite;
    Evaluator evaluator(scene);
    DrawOrder order(scene);
    for (const double time : {0.0, 0.37, scene->animation().duration, limits::seconds}) {
        const auto placements = evaluator.seek(time);
        require(!staysFinite || std::ranges::all_of(placements, &Placement::isFinite), "poses are finite");
        require(order.at(time, placements).size() == placements.size(),
                "every instance has a place in the order");
    }
}

/// Puts an extreme in place of one number. Changing bytes at random seldom leaves valid JSON.
std::string withExtremeNumber(std::string text, std::minstd_rand& random)
{
    constexpr auto extremes = std::to_array<std::string_view>(
        {"0", "1", "-1", "2", "0.5", "0.9999999999999999", "1e-6", "1.1e-6", "1e-160", "5e-324", "90", "180",
         "86400", "1e9", "-1e9", "2147483647", "-2147483648", "\"forever\""});
    const std::size_t first = text.find_first_of("-0123456789", random() % (text.size() + 1));
    if (first != std::string::npos)
        text.replace(first, text.find_first_not_of("-+.e0123456789", first) - first,
                     extremes[random() % extremes.size()]);
    return text;
}

} // namespace
} // namespace epicycle::testing

using namespace epicycle;
using namespace epicycle::testing;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const auto [scene, problems] = readProject(asText(data, size));
    require((scene == nullptr) == (firstError(problems) != nullptr),
            "a project is refused exactly when there is an error");
    for (const Problem& problem : problems)
        require(problem.location.line > 0 && !problem.message.empty(), "a problem has a place and a cause");
    if (!scene)
        return 0;
    constexpr std::size_t mostInstances = 500; // More only slow the search.
    if (scene->instances().size() > mostInstances)
        return -1;
    checkSaving(scene->project());
    checkMotion(scene);
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed)
{
    std::minstd_rand random(seed);
    if (random() % 2 == 0)
        return LLVMFuzzerMutate(data, size, room);
    const std::string text = withExtremeNumber(std::string(asText(data, size)), random);
    return text.copy(reinterpret_cast<char*>(data), room);
}
