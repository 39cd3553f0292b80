#include "ui/canvas/text_typing.h"

#include "render/qt_conversions.h"

namespace epicycle {

QString TextTyping::begin()
{
    m_workspace->playback.pause();
    const Node& node = m_workspace->scene().node(m_workspace->document.selectedNodes().front());
    m_node = node.id;
    return toQt(node.look.as<shape::Text>()->text);
}

void TextTyping::show(const QString& text)
{
    // A text with nothing in it could not be found on the canvas again.
    if (text.trimmed().isEmpty())
        return cancel();
    m_workspace->document.preview([&](Draft& draft) {
        // The file may have been reloaded meanwhile.
        if (draft.scene().graph().find(m_node) != noIndex && draft.node(m_node).look.as<shape::Text>())
            draft.edit(m_node).look.as<shape::Text>()->text = text.toStdString();
    });
}

} // namespace epicycle
