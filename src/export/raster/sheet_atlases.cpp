#include "export/raster/sheet_atlases.h"

#include "export/files/xml_text.h"
#include "export/raster/frame_renderer.h"
#include "model/math/rounding.h"
#include "model/text.h"
#include "render/qt_conversions.h"

#include <QXmlStreamWriter>
#include <nlohmann/json.hpp>

namespace epicycle {

namespace {

QStringList frameNames(std::span<const Sequence> sequences)
{
    QStringList names;
    for (const Sequence& sequence : sequences) {
        if (!sequence.isPartOfAnother)
            names << sequence.frames;
    }
    return names;
}

void addAnimations(nlohmann::ordered_json& atlas, const ExportJob& job, std::span<const Sequence> sequences)
{
    using Json = nlohmann::ordered_json;
    for (const Sequence& sequence : sequences) {
        Json names;
        Json frames;
        for (const QString& name : sequence.frames) {
            names.push_back(name.toStdString());
            frames.push_back({{"key", job.title().toStdString()}, {"frame", name.toStdString()}});
        }
        Json events = Json::array();
        for (const Sequence::Event& event : sequence.events)
            events.push_back({{"name", event.name.toStdString()},
                              {"time", roundTime(event.time)},
                              {"frame", event.frame}});
        const std::string name = sequence.name.toStdString();
        atlas["animations"][name] = names;
        atlas["events"][name] = events;
        atlas["anims"].push_back({{"key", name},
                                  {"frameRate", job.framing().fps},
                                  {"repeat", sequence.loops ? -1 : 0},
                                  {"frames", frames}});
    }
}

} // namespace

std::string jsonAtlas(const ExportJob& job, const Sheet& sheet, std::span<const Sequence> sequences)
{
    using Json = nlohmann::ordered_json;
    const Framing& framing = job.framing();
    const auto sizeOf = [](QSize size) { return Json{{"w", size.width()}, {"h", size.height()}}; };
    const auto boxOf = [](QPoint corner, QSize size) {
        return Json{{"x", corner.x()}, {"y", corner.y()}, {"w", size.width()}, {"h", size.height()}};
    };
    Json::object_t frames;
    for (std::size_t frame = 0; const QString& name : frameNames(sequences)) {
        const Cell& cell = sheet.cells[sheet.cellOfFrame[frame++]];
        // Appended, since looking up a key takes as long as the object is.
        frames.emplace_back(name.toStdString(),
                            Json{{"frame", boxOf(cell.inSheet, cell.inFrame.size())},
                                 {"rotated", false},
                                 {"trimmed", cell.inFrame.size() != framing.size},
                                 {"spriteSourceSize", boxOf(cell.inFrame.topLeft(), cell.inFrame.size())},
                                 {"sourceSize", sizeOf(framing.size)}});
    }
    Json atlas{{"frames", frames}};
    addAnimations(atlas, job, sequences);
    atlas["meta"] = {{"app", "Epicycle"},    {"image", job.fileName().toStdString()},
                     {"format", "RGBA8888"}, {"size", sizeOf(sheet.size)},
                     {"scale", "1"},         {"frameRate", framing.fps}};
    return atlas.dump(2) + '\n';
}

void writePlist(QIODevice& file, const ExportJob& job, const Sheet& sheet,
                std::span<const Sequence> sequences)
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
    for (std::size_t frame = 0; const QString& name : frameNames(sequences)) {
        const Cell& cell = sheet.cells[sheet.cellOfFrame[frame++]];
        const QPointF offCentre = QRectF(cell.inFrame).center() - QRectF({}, framing.size).center();
        beginDictionary(name);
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
    beginDictionary("animations");
    for (const Sequence& sequence : sequences) {
        beginDictionary(sequence.name);
        entry("delayPerUnit", "real", toQt(exactText(1 / framing.fps)));
        xml.writeTextElement("key", "frames");
        xml.writeStartElement("array");
        auto event = sequence.events.begin();
        for (qsizetype frame = 0; frame < sequence.frames.size(); ++frame) {
            xml.writeStartElement("dict");
            entry("spriteframe", "string", sequence.frames[frame]);
            entry("delayUnits", "real", "1");
            if (event != sequence.events.end() && event->frame == frame) {
                beginDictionary("notification");
                for (; event != sequence.events.end() && event->frame == frame; ++event)
                    entry(xmlText(event->name), "true");
                xml.writeEndElement();
            }
            xml.writeEndElement();
        }
        xml.writeEndElement();
        entry("loops", "integer", "1");
        xml.writeEndElement();
    }
    xml.writeEndElement();
    beginDictionary("properties");
    entry("format", "integer", "2");
    xml.writeTextElement("key", "spritesheets");
    xml.writeStartElement("array");
    xml.writeTextElement("string", xmlText(job.title() + ".plist"));
    xml.writeEndElement();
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
    // A plist does not name its maker. TexturePacker and those that copy it add a key that ours lack.
    return contents.contains(R"("app": "Epicycle")")
           || (contents.contains("<key>realTextureFileName</key>")
               && !contents.contains("<key>smartupdate</key>"));
}

} // namespace epicycle
