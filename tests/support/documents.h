#pragma once

#include "editing/document/document.h"
#include "storage/project_file.h"

namespace epicycle::testing {

/// Saves as the File menu does. Returns the cause of a failure.
inline std::optional<QString> saveDocument(Document& document, const QString& file)
{
    auto fault = saveProjectFile(
        withImagesRelocated(document.projectToSave(), document.imageFolder(), QFileInfo(file).absoluteDir()),
        file);
    if (!fault)
        document.markSaved(file);
    return fault;
}

/// Makes edits as the editor does, and keeps what it says of them.
struct Editing {
    explicit Editing(SharedScene scene)
    {
        document.reset(std::move(scene));
        QObject::connect(&document, &Document::refused, [this](const QString& why) { refusal = why; });
        QObject::connect(&document, &Document::noticed, [this](const QString& text) { notice = text; });
    }

    /// False if it was refused.
    bool apply(const Selection& selection, const Edit& edit)
    {
        document.select(selection);
        return document.apply("Edit", edit);
    }
    bool applyTo(const ActionRef& action, const Edit& edit)
    {
        return apply(Selection::ofActions({action}), edit);
    }

    SharedScene scene() const { return document.scene(); }

    Document document;
    QString refusal;
    QString notice;
};

} // namespace epicycle::testing
