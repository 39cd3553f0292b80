#include "export/snippets.h"

#include "motion/evaluator.h"

namespace epicycle {

Pose SnippetSource::startPose() const
{
    return Evaluator(scene).poseBeforeStep(instance(), scene->stepOfAction(instance(), index),
                                           action().timing.start);
}

std::span<const SnippetLanguage> snippetLanguagesFor(const Action& action)
{
    static constexpr std::array<SnippetLanguage, 2> forCocos{
        {{"JavaScript", "cocos2d-js", javaScriptSnippet}, {"C++", "cocos2d-x, Axmol", cppSnippet}}};
    static constexpr std::array<SnippetLanguage, 2> forSrb2{
        {{"Lua", "SRB2", luaSnippet}, {"SOC", "SRB2", socSnippet}}};
    return action.as<SpikeBall>() ? forSrb2 : forCocos;
}

} // namespace epicycle
