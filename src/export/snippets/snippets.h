#pragma once

#include "motion/scene.h"

#include <QString>

// "Copy as code": one action, as a few lines for a game's own source.
namespace epicycle {

struct SnippetSource {
    SharedScene scene;
    NodeIndex node = noIndex;
    std::size_t index = 0; ///< Of the action, in file order.

    const Action& action() const { return scene->node(node).actions[index]; }
    InstanceIndex instance() const { return scene->firstInstance(node); }

    /// The pose that the node's earlier actions give it when this one starts.
    Pose startPose() const;
};

struct Snippet {
    QString code; ///< Empty if the engine has no such action.
    QString remark; ///< Why it has none, or what the code needs.
};

struct SnippetLanguage {
    const char* name;
    const char* engine;
    Snippet (*write)(const SnippetSource& source);
};

std::vector<SnippetLanguage> snippetLanguagesFor(const Action& action);

Snippet javaScriptSnippet(const SnippetSource& source);
Snippet cppSnippet(const SnippetSource& source);

/// These two are for an action that circles a pivot, and give its whole ring.
Snippet gdScriptSnippet(const SnippetSource& source);
Snippet plainJavaScriptSnippet(const SnippetSource& source);

/// These two are for a spike ball.
Snippet luaSnippet(const SnippetSource& source);
Snippet socSnippet(const SnippetSource& source);

} // namespace epicycle
