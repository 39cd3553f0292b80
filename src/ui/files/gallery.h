#pragma once

#include "editing/document/draft.h"

#include <QDir>
#include <QVariantList>

namespace epicycle {

/// The examples that the program holds.
class Gallery {
    Q_DECLARE_TR_FUNCTIONS(Gallery)

public:
    /// Each group's title, and then its examples.
    static QVariantList entries();
    static bool has(const QString& file) { return file.startsWith(":/"); }
    static QString titleOf(const QString& file);

    /// What their image paths are relative to. Image readers need real files, so it unpacks them.
    static QDir imageFolder();

    /// Copies the examples' images that it uses to a folder beside a file, and points it at the copies.
    /// Throws a Refusal if one cannot be copied.
    static Project withImagesCopied(Project project, const QDir& imageFolder, const QString& projectFile);
};

} // namespace epicycle
