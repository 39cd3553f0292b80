#pragma once

#include "ui/shell/workspace.h"

namespace epicycle {

/// Which hint a newcomer needs next in a project that began empty. Playing the first orbit ends the hints for
/// good.
class FirstSteps : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(Hint hint READ hint NOTIFY hintChanged)

public:
    enum Hint { None, AddPlanet, AddMoon, Circle, Play };
    Q_ENUM(Hint)

    explicit FirstSteps(Workspace& workspace);

    Hint hint() const { return m_hint; }

    Q_INVOKABLE void dismiss();

signals:
    void hintChanged();

private:
    Hint neededHint() const;
    void update();

    Workspace& m_workspace;
    bool m_beganEmpty = true;
    Hint m_hint = None;
};

} // namespace epicycle
