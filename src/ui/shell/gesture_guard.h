#pragma once

#include "editing/document/document.h"

#include <QPointer>
#include <QQuickItem>

namespace epicycle {

/// Ends the mouse gesture that is under way before anything else acts on the document: a shortcut, a second
/// mouse button, an edit, undo, a save, a reload or another project.
///
/// It takes back the document's preview, and then takes the mouse from the item that holds it. That item gets
/// `mouseUngrabEvent` (a MouseArea emits `canceled`), and no more of the drag. A new gesture needs no wiring.
///
/// Before a shortcut, it also enters what is being typed in an InputField.
class GestureGuard : public QObject {
public:
    explicit GestureGuard(Document& document);

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    void endGesture();

    Document& m_document;
    QPointer<QQuickItem> m_grabber; ///< The last item to get a mouse event while a button was down.
};

} // namespace epicycle
