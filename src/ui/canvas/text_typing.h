#pragma once

#include "ui/shell/workspace.h"

namespace epicycle {

/// Changes the selected text as it is typed on the canvas, in one undo step.
class TextTyping : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(epicycle::Workspace* workspace MEMBER m_workspace REQUIRED)

public:
    /// One text must be selected. Returns what it says.
    Q_INVOKABLE QString begin();
    Q_INVOKABLE void show(const QString& text);
    Q_INVOKABLE void finish() { m_workspace->document.commitPreview(tr("Change text")); }
    Q_INVOKABLE void cancel() { m_workspace->document.cancelPreview(); }

private:
    Workspace* m_workspace = nullptr;
    NodeId m_node;
};

} // namespace epicycle
