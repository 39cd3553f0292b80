#pragma once

#include "ui/inspector/section.h"

namespace epicycle {

/// Shows what the selected things share, in three tabs, or the project's settings when nothing is selected.
class Inspector : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(bool hasTabs READ hasTabs NOTIFY changed)
    Q_PROPERTY(bool canVary READ canVary NOTIFY changed)
    Q_PROPERTY(Tab tab READ tab WRITE setTab NOTIFY changed)
    Q_PROPERTY(QString scopeNote READ scopeNote NOTIFY changed)
    Q_PROPERTY(QString motionNote MEMBER m_motionNote NOTIFY changed)
    Q_PROPERTY(QVariantList sections READ sections NOTIFY sectionsChanged)
    Q_PROPERTY(QVariantList allSections READ allSections NOTIFY sectionAdded)

public:
    enum Tab { LookTab, MotionTab, CopiesTab };
    Q_ENUM(Tab)

    explicit Inspector(Workspace& workspace);

    bool hasTabs() const { return !m_workspace.document.selection().nodes.empty(); }
    /// Whether one node is selected, and has copies.
    bool canVary() const;
    /// With several animations, which of them the tab's fields are for.
    QString scopeNote() const;
    Tab tab() const { return m_tab; }
    void setTab(Tab tab);
    QVariantList sections() const { return QVariant::fromValue(m_sections).value<QVariantList>(); }

    /// With those that are not shown just now, in the order in which any would be.
    QVariantList allSections() const;

signals:
    void changed();
    void sectionAdded();
    void sectionsChanged();

private:
    Section* newSection(const char* key) { return new Section(m_workspace, key, this); }
    void followSelection();
    void followTime();
    void refresh();
    std::vector<SharedProperty> propertiesOf(std::initializer_list<Part> parts) const;

    /// Each of these fills its sections, and returns them. One that has no fields is not shown.
    QList<Section*> showProject();
    QList<Section*> showKeys();
    QList<Section*> showLook();
    QList<Section*> showMotion();
    QList<Section*> showCopies();
    void showActions(Section& section, std::vector<ActionRef> actions) const;

    Workspace& m_workspace;
    Tab m_tab = LookTab;
    QString m_title;
    QString m_motionNote;
    Selection m_followed;
    /// The actions that have sections, and those in focus, as of when the sections were last folded.
    std::vector<ActionRef> m_listed;
    std::vector<ActionRef> m_focused;

    Section* m_project = newSection("project");
    Section* m_animation = newSection("animation");
    Section* m_keys = newSection("keys");
    Section* m_node = newSection("node");
    Section* m_look = newSection("look");
    Section* m_extras = newSection("extras");
    Section* m_ring = newSection("ring");
    QList<Section*> m_actions;
    QList<Section*> m_varied;
    QList<Section*> m_sections;
};

} // namespace epicycle
