#pragma once

#include "editing/document/clipboard.h"
#include "ui/shell/workspace.h"

#include <QUrl>

namespace epicycle {

/// The Edit and Add menus: each command is one undo step on the selection.
class EditCommands : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(QString undoName READ undoName NOTIFY historyChanged)
    Q_PROPERTY(QString redoName READ redoName NOTIFY historyChanged)
    Q_PROPERTY(bool hasSelection READ hasSelection NOTIFY targetsChanged)
    Q_PROPERTY(bool hasClips READ hasClips NOTIFY targetsChanged)
    Q_PROPERTY(bool hasOnlyKeys READ hasOnlyKeys NOTIFY targetsChanged)
    Q_PROPERTY(bool hasAction READ hasAction NOTIFY targetsChanged)
    Q_PROPERTY(bool canConvertToOrbit READ canConvert NOTIFY targetsChanged)
    Q_PROPERTY(bool canExpandRing READ canExpandRing NOTIFY targetsChanged)
    Q_PROPERTY(QVariantList codeLanguages READ codeLanguages NOTIFY targetsChanged)
    Q_PROPERTY(QVariantList actionTypes READ actionTypes CONSTANT)

public:
    explicit EditCommands(Workspace& workspace);

    QString undoName() const { return m_document.history().undoText(); }
    QString redoName() const { return m_document.history().redoText(); }
    bool hasSelection() const { return !m_document.selection().nodes.empty(); }
    bool hasClips() const { return !m_document.selection().isOfWholeNodes(); }
    bool hasOnlyKeys() const { return hasClips() && m_document.selection().actions.empty(); }
    bool hasAction() const { return !actionsInFocus().empty(); }
    bool canConvert() const;
    bool canExpandRing() const;
    static QVariantList actionTypes();

    /// Entries for the languages that the action in focus can be copied in.
    QVariantList codeLanguages() const;

    Q_INVOKABLE void undo() { m_document.undo(); }
    Q_INVOKABLE void redo() { m_document.redo(); }
    Q_INVOKABLE void cut();
    Q_INVOKABLE void copy() { m_clipboard.copy(time()); }
    Q_INVOKABLE void copyAsCode(const QString& language);
    Q_INVOKABLE void paste() { m_clipboard.paste(time()); }
    Q_INVOKABLE void duplicate();
    Q_INVOKABLE void remove();
    Q_INVOKABLE void selectAll();
    Q_INVOKABLE void selectNone() { m_document.select({}); }
    Q_INVOKABLE void group();
    Q_INVOKABLE void ungroup();
    Q_INVOKABLE void expandRings();
    Q_INVOKABLE void nudge(double x, double y);

    /// `mode` is a RotationMode.
    Q_INVOKABLE void rotateAroundPoint(double x, double y, double angle, int mode);

    Q_INVOKABLE void useSelectTool() { m_workspace.setTool({}); }
    Q_INVOKABLE void useShapeTool(const QString& type)
    {
        m_workspace.setTool({Workspace::Tool::PlaceShape, type});
    }
    Q_INVOKABLE void usePen() { m_workspace.setTool({Workspace::Tool::Pen}); }
    Q_INVOKABLE void chooseImage();

    /// At a point on the stage.
    void addImages(const QList<QUrl>& files, QPointF position);

    /// A circling action then waits for a click on its pivot.
    Q_INVOKABLE void addAction(const QString& type);
    Q_INVOKABLE void addSwing() { m_workspace.setTool({Workspace::Tool::AddSwing}); }
    Q_INVOKABLE void removeActions();
    Q_INVOKABLE QString clipName() const;
    Q_INVOKABLE void renameClips(const QString& name);
    Q_INVOKABLE void reverse();
    Q_INVOKABLE void switchForms();
    Q_INVOKABLE void convertToOrbits();

    Q_INVOKABLE void addMarker();
    Q_INVOKABLE void renameMarker(int index, const QString& name);
    Q_INVOKABLE void removeMarker(int index);

signals:
    void historyChanged();
    void targetsChanged();

private:
    void importFiles(const QStringList& paths, QPointF position);
    /// The selected actions, or else the clips of the selected keys.
    std::vector<ActionRef> selectedClips() const;
    double time() const { return m_workspace.playback.time(); }
    std::vector<ActionRef> actionsInFocus() const
    {
        return m_document.selection().actionsInFocus(m_workspace.scene());
    }

    Workspace& m_workspace;
    Document& m_document;
    Clipboard m_clipboard;
};

} // namespace epicycle
