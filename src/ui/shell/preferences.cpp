#include "ui/shell/preferences.h"

#include <QMetaProperty>
#include <QSettings>

namespace epicycle {

Preferences::Preferences()
{
    const QSettings settings;
    for (int i = staticMetaObject.propertyOffset(); i < staticMetaObject.propertyCount(); ++i) {
        const QMetaProperty property = staticMetaObject.property(i);
        bool isNumber = false;
        if (const int value = settings.value(property.name()).toInt(&isNumber); isNumber)
            property.write(this, value);
    }
    // Dragging a splitter changes a value many times a second.
    m_saveSoon.setSingleShot(true);
    m_saveSoon.setInterval(500);
    connect(&m_saveSoon, &QTimer::timeout, this, &Preferences::save);
    for (const auto signal : {&Preferences::viewChanged, &Preferences::layoutChanged})
        connect(this, signal, &m_saveSoon, qOverload<>(&QTimer::start));
}

Preferences::~Preferences()
{
    if (m_saveSoon.isActive())
        save();
}

void Preferences::save() const
{
    QSettings settings;
    for (int i = staticMetaObject.propertyOffset(); i < staticMetaObject.propertyCount(); ++i)
        settings.setValue(staticMetaObject.property(i).name(),
                          staticMetaObject.property(i).read(this).toInt());
}

} // namespace epicycle
