#include "export/raster/sheet_atlases.h"

#include "export/raster/frame_renderer.h"
#include "export/xml_text.h"
#include "model/text.h"
#include "render/qt_conversions.h"

#include <QXmlStreamWriter>
#include <nlohmann/json.hpp>

namespace epicycle {

std::string jsonAtlas(const ExportJob& job, const Sheet& sheet)
{
    using Json = nlohmann::ordered_json;
    const Framing& framing = job.framing();
    const auto sizeOf = [](QSize size) { return Json{{"w", size.width()}, {"h", size.height()}}; };
    const auto boxOf = [](QPoint corner, QSize size) {
        return Json{{"x", corner.x()}, {"y", corner.y()}, {"w", size.width()}, {"h", size.height()}};
    };
    Json::object_t frames;
    Json names;
    for (std::int64_t frame = 0; frame < framing.frameCount; ++frame) {
        const Cell& cell = sheet.cells[sheet.cellOfFrame[frame]];
        const std::string name = frameFileName(job.title(), framing, frame).toStdString();
        // Appended, since looking up a key takes as long as the object is.
        frames.emplace_back(name,
                            Json{{"frame", boxOf(cell.inSheet, cell.inFrame.size())},
                                 {"rotated", false},
                                 {"trimmed", cell.inFrame.size() != framing.size},
                                 {"spriteSourceSize", boxOf(cell.inFrame.topLeft(), cell.inFrame.size())},
                                 {"sourceSize", sizeOf(framing.size)}});
        names.push_back(name);
    }
    Json atlas{{"frames", frames}};
    atlas["animations"][job.title().toStdString()] = names;
    atlas["meta"] = {{"app", "Epicycle"},    {"image", job.fileName().toStdString()},
                     {"format", "RGBA8888"}, {"size", sizeOf(sheet.size)},
                     {"scale", "1"},         {"frameRate", framing.fps}};
    return atlas.dump(2) + '\n';
}

void writePlist(QIODevice& file, const ExportJob& job, const Sheet& sheet)
{
    QXmlStreamWriter xml(&file);
    const auto entry = [&xml](const QString& key, const QString& type, const QString& text = {}) {
        xml.writeTextElement("key", key);
        if (text.isEmpty())
            xml.writeEmptyElement(type);
        else
            xml.writeTextElement(type, xmlText(text));
    };
    const auto beginDictionary = [&xml](const QString& key) {
        xml.writeTextElement("key", xmlText(key));
        xml.writeStartElement("dict");
    };
    const auto pair = [](double a, double b) { return toQt('{' + exactText(a) + ',' + exactText(b) + '}'); };
    const auto sizeOf = [&pair](QSize size) { return pair(size.width(), size.height()); };

    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeDTD(R"(<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" )"
                 R"("http://www.apple.com/DTDs/PropertyList-1.0.dtd">)");
    xml.writeStartElement("plist");
    xml.writeAttribute("version", "1.0");
    xml.writeStartElement("dict");
    beginDictionary("frames");
    const Framing& framing = job.framing();
    for (std::int64_t frame = 0; frame < framing.frameCount; ++frame) {
        const Cell& cell = sheet.cells[sheet.cellOfFrame[frame]];
        const QPointF offCentre = QRectF(cell.inFrame).center() - QRectF({}, framing.size).center();
        beginDictionary(frameFileName(job.title(), framing, frame));
        entry("aliases", "array");
        entry("spriteOffset", "string", pair(offCentre.x(), -offCentre.y())); // With y up.
        entry("spriteSize", "string", sizeOf(cell.inFrame.size()));
        entry("spriteSourceSize", "string", sizeOf(framing.size));
        entry("textureRect", "string",
              '{' + pair(cell.inSheet.x(), cell.inSheet.y()) + ',' + sizeOf(cell.inFrame.size()) + '}');
        entry("textureRotated", "false");
        xml.writeEndElement();
    }
    xml.writeEndElement();
    beginDictionary("metadata");
    entry("format", "integer", "3");
    entry("pixelFormat", "string", "RGBA8888");
    entry("premultiplyAlpha", "false");
    entry("realTextureFileName", "string", job.fileName());
    entry("size", "string", sizeOf(sheet.size));
    entry("textureFileName", "string", job.fileName());
    xml.writeEndDocument();
}

bool isAtlas(const QByteArray& contents)
{
    return contents.contains(R"("app": "Epicycle")") || contents.contains("<key>realTextureFileName</key>");
}

} // namespace epicycle
