#pragma once

#include "render/qt_conversions.h"
#include "ui/shell/workspace.h"

namespace epicycle {

/// The animation tabs and the Animation menu. Commands act on the open animation.
class AnimationCommands : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(QStringList names READ names NOTIFY listChanged)
    Q_PROPERTY(int current READ current NOTIFY currentChanged)
    Q_PROPERTY(bool loops READ loops NOTIFY currentChanged)
    Q_PROPERTY(bool hasTabs READ hasTabs NOTIFY listChanged)
    Q_PROPERTY(QString lastChange MEMBER m_lastChange NOTIFY lastChangeChanged)
    Q_PROPERTY(bool wasSceneChanged MEMBER m_wasSceneChanged NOTIFY lastChangeChanged)

public:
    explicit AnimationCommands(Workspace& workspace);

    const QStringList& names() const { return m_names; }
    int current() const { return static_cast<int>(m_document.settings().openAnimation); }
    bool loops() const { return m_document.animation().loop; }
    /// A lone animation has no tab until it has a name of its own.
    bool hasTabs() const { return m_names != QStringList{toQt(Animation{}.name)}; }

    Q_INVOKABLE void open(int index) { m_document.openAnimation(static_cast<std::size_t>(index)); }
    /// These two are false if they are refused.
    Q_INVOKABLE bool add();
    Q_INVOKABLE bool duplicate();
    Q_INVOKABLE void rename(const QString& name);
    Q_INVOKABLE void move(int place);
    Q_INVOKABLE void remove();
    Q_INVOKABLE void setLoops(bool loops);
    Q_INVOKABLE void loopFromPlayhead();
    Q_INVOKABLE void showSelectionOnlyHere();
    Q_INVOKABLE void hideSelectionHere();

signals:
    void listChanged();
    void currentChanged();
    void lastChangeChanged();

private:
    void refresh();
    void showScope(ChangeScope scope);

    Workspace& m_workspace;
    Document& m_document;
    QStringList m_names;
    QString m_lastChange; ///< Whom it was for.
    bool m_wasSceneChanged = false;
};

} // namespace epicycle
