#pragma once

#include "editing/document/document.h"
#include "storage/recovery_slot.h"

#include <QThreadPool>
#include <QTimer>

namespace epicycle {

/// Keeps a copy of a document for as long as it is modified, writing on another thread.
class RecoveryKeeper : public QObject {
    Q_OBJECT

public:
    RecoveryKeeper(const Document& document, std::function<Origin()> origin);

    /// Work that was neither saved nor discarded stays kept, with its last changes.
    ~RecoveryKeeper() override;

    /// Carries on in the slot that the document was recovered from, so that there is always a copy.
    void adopt(std::unique_ptr<RecoverySlot> slot);
    void discard();

signals:
    /// Once, until keeping works again.
    void failed(const QString& cause);

private:
    void update();
    void keep();
    void report(const std::optional<QString>& fault);

    const Document& m_document;
    std::function<Origin()> m_origin;
    SharedScene m_settled; ///< The document's own scene may be a drag that is then cancelled.
    std::shared_ptr<RecoverySlot> m_slot = std::make_shared<RecoverySlot>();
    bool m_hasKept = false;
    bool m_isFailing = false;
    QTimer m_keepSoon;
    QThreadPool m_writer; ///< One thread, so that jobs run in order. Last, so that they end first.
};

} // namespace epicycle
