#include "ui/files/recovery_keeper.h"

#include <utility>

namespace epicycle {

RecoveryKeeper::RecoveryKeeper(const Document& document, std::function<Origin()> origin)
    : m_document(document)
    , m_origin(std::move(origin))
    , m_settled(document.scene())
{
    m_writer.setMaxThreadCount(1);
    m_keepSoon.setSingleShot(true);
    m_keepSoon.setInterval(1000);
    connect(&m_keepSoon, &QTimer::timeout, this, [this] {
        if (m_writer.activeThreadCount() > 0)
            m_keepSoon.start(); // Copies must not pile up behind a slow disk.
        else
            keep();
    });
    connect(&document, &Document::statusChanged, this, &RecoveryKeeper::update);
    connect(&document, &Document::settled, this, [this] { m_settled = m_document.scene(); });
}

RecoveryKeeper::~RecoveryKeeper()
{
    if (m_keepSoon.isActive())
        keep();
}

void RecoveryKeeper::adopt(std::unique_ptr<RecoverySlot> slot)
{
    m_writer.start([old = std::exchange(m_slot, std::move(slot))] { old->clear(); });
    m_hasKept = true;
}

void RecoveryKeeper::discard()
{
    m_keepSoon.stop();
    if (std::exchange(m_hasKept, false))
        m_writer.start([slot = m_slot] { slot->clear(); });
}

void RecoveryKeeper::update()
{
    if (!m_document.isModified())
        discard();
    else if (!m_keepSoon.isActive()) // Not restarted, or steady work would never be kept.
        m_keepSoon.start();
}

void RecoveryKeeper::keep()
{
    m_hasKept = true;
    m_writer.start([this, slot = m_slot, scene = m_settled, origin = m_origin()] {
        QMetaObject::invokeMethod(this,
                                  [this, fault = slot->keep(scene->project(), origin)] { report(fault); });
    });
}

void RecoveryKeeper::report(const std::optional<QString>& fault)
{
    if (!std::exchange(m_isFailing, fault.has_value()) && fault)
        emit failed(*fault);
    if (fault)
        update(); // Tries again, since room may be made.
}

} // namespace epicycle
