#pragma once

#include "editing/document/document.h"

#include <QCoreApplication>

namespace epicycle {

/// Copies and pastes nodes, actions or keys. What goes to the system's clipboard is a project that stands
/// alone, so another editor can paste it. Back in the document that it came from, it keeps its pivots and
/// parents if they are still there.
class Clipboard {
    Q_DECLARE_TR_FUNCTIONS(Clipboard)

public:
    explicit Clipboard(Document& document)
        : m_document(document)
    {
    }

    /// Copies the selected actions and keys if there are any, or else the selected nodes. False if nothing
    /// was copied.
    bool copy(double time);

    /// Actions and keys go to the selected nodes, starting at the time.
    void paste(double time);

    /// For when the document is replaced by another.
    void forgetOriginals() { m_originals = {}; }

private:
    bool originalsFit(const QByteArray& text) const;

    Document& m_document;
    Project m_originals;
    QByteArray m_text;
};

} // namespace epicycle
