#include "export/snippets/snippets.h"

#include "motion/evaluator.h"

namespace epicycle {

Pose SnippetSource::startPose() const
{
    return Evaluator(scene).poseBeforeStep(instance(), scene->stepOfAction(instance(), index),
                                           action().timing.start);
}

std::vector<SnippetLanguage> snippetLanguagesFor(const Action& action)
{
    std::vector<SnippetLanguage> languages{{"JavaScript", "cocos2d-js", javaScriptSnippet},
                                           {"C++", "cocos2d-x, Axmol", cppSnippet}};
    if (action.as<SpikeBall>())
        languages = {{"Lua", "SRB2", luaSnippet}, {"SOC", "SRB2", socSnippet}};
    if (action.as<SpikeBall>() || action.as<Orbit>() || action.as<RotateAroundBy>()
        || action.as<RotateAroundTo>())
        languages.insert(action.as<SpikeBall>() ? languages.end() : languages.begin(),
                         {{"GDScript", "Godot 4", gdScriptSnippet},
                          {"Plain JavaScript", "any engine", plainJavaScriptSnippet}});
    return languages;
}

} // namespace epicycle
