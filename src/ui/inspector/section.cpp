#include "ui/inspector/section.h"

#include "editing/wording.h"
#include "render/qt_conversions.h"

namespace epicycle {

Section::Section(Workspace& workspace, QString name, QObject* parent)
    : QObject(parent)
    , key(std::move(name))
    , m_workspace(workspace)
{
}

void Section::show(const std::vector<SharedProperty>& properties)
{
    const auto inGroup = [&properties](std::string_view name) {
        std::vector<SharedProperty> found;
        std::ranges::copy_if(properties, std::back_inserter(found),
                             [name](const SharedProperty& property) { return property.info.group == name; });
        return found;
    };
    QList<Section*> groups;
    for (const SharedProperty& property : properties) {
        if (Section* group = property.info.group.empty() ? nullptr : groupFor(property.info.group);
            group && !groups.contains(group)) {
            group->showRows(inGroup(property.info.group), {});
            groups << group;
        }
    }
    showRows(inGroup({}), groups);
}

void Section::showRows(const std::vector<SharedProperty>& properties, const QList<Section*>& groups)
{
    m_actions = properties.empty() ? nullptr : properties.front().actions;
    QList<Field*> fields;
    for (const SharedProperty& property : properties)
        fields << fieldFor(property);
    if (fields != m_fields || groups != m_groups) {
        m_fields = fields;
        m_groups = groups;
        emit fieldsChanged();
    }
    emit changed();
}

// Fields and groups are kept for good, since QML deletes a row only later, and there are only so many.
Field* Section::fieldFor(const SharedProperty& property)
{
    for (Field* field : findChildren<Field*>(Qt::FindDirectChildrenOnly)) {
        if (field->shows(property)) {
            field->show(property);
            return field;
        }
    }
    return new Field(m_workspace, property, this);
}

Section* Section::groupFor(std::string_view name)
{
    for (Section* group : findChildren<Section*>()) {
        if (group->key == toQt(name))
            return group;
    }
    auto* group = new Section(m_workspace, toQt(name), this);
    group->title = Wording::ofModel(name);
    group->folded = true;
    return group;
}

void Section::followTime()
{
    const bool wasShown = isShown();
    std::ranges::for_each(m_fields, &Field::followTime);
    std::ranges::for_each(m_groups, &Section::followTime);
    if (wasShown != isShown())
        emit changed();
}

bool Section::isShown() const
{
    return std::ranges::any_of(m_fields, &Field::isShown) || std::ranges::any_of(m_groups, &Section::isShown);
}

QString Section::summary() const
{
    const Action* action =
        m_actions && m_actions->size() == 1 ? findAction(m_workspace.scene(), m_actions->front()) : nullptr;
    if (action && std::ranges::count(m_fields, "start", &Field::key) > 0)
        return Wording::timing(action->timing);
    QStringList parts;
    for (const Field* field : m_fields)
        parts << field->summary();
    parts.removeAll(QString());
    return parts.join(" · ");
}

void Section::focusActions()
{
    Document& document = m_workspace.document;
    if (m_actions && *m_actions != document.selection().actionsInFocus(*document.scene()))
        document.select(Selection::ofActions(*m_actions));
}

} // namespace epicycle
