#pragma once

#include "ui/shell/editor.h"
#include "ui/shell/gesture_guard.h"

#include <QQmlApplicationEngine>

class QQuickWindow;

namespace epicycle {

/// An editor with its window. It needs a QApplication, for the file dialogs.
class EditorWindow : public QObject {
public:
    /// Throws if the QML cannot be loaded, which means that a module is not installed.
    EditorWindow();

    Editor& editor() { return m_editor; }
    QQuickWindow& window() const { return *m_window; }

    /// Until a project is opened or begun.
    void showStartScreen();

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    Editor m_editor;
    GestureGuard m_gestureGuard{m_editor.workspace()->document};
    QQmlApplicationEngine m_engine; ///< After the editor, so that it goes first.
    QQuickWindow* m_window = nullptr;
};

} // namespace epicycle
