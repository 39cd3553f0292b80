#pragma once

#include "ui/shell/workspace.h"

namespace epicycle {

/// The commands that make and arrange many things: copies, emitters, releases and the Arrange menu.
class PatternCommands : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(QVariantList ringPresets READ ringEntries CONSTANT)
    Q_PROPERTY(QVariantList emitPatterns READ emitEntries CONSTANT)

public:
    explicit PatternCommands(Workspace& workspace)
        : m_workspace(workspace)
    {
    }

    static QVariantList ringEntries();
    static QVariantList emitEntries();

    /// These wait for a click on a pivot, unless the nodes to copy already have one.
    Q_INVOKABLE void addCopies(const QString& preset);
    Q_INVOKABLE void addEmitter(const QString& pattern)
    {
        m_workspace.setTool({Workspace::Tool::AddEmitter, pattern});
    }
    Q_INVOKABLE void spaceEvenly() { m_workspace.setTool({Workspace::Tool::SpaceEvenly}); }

    Q_INVOKABLE void releaseOneByOne();
    Q_INVOKABLE void turnAsGears();

    /// `side` is -1, 0 or 1, from the left or the bottom.
    Q_INVOKABLE void align(bool horizontally, int side);
    Q_INVOKABLE void distribute(bool horizontally);
    Q_INVOKABLE void restack(bool toFront);

    /// These are for a node that is selected alone. An entry's key is what addVary takes.
    Q_INVOKABLE QVariantList variables() const;
    Q_INVOKABLE void addVary(const QString& key);
    Q_INVOKABLE void removeVary(int entry);

private:
    Workspace& m_workspace;
};

} // namespace epicycle
