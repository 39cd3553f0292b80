#pragma once

// Reads a .tscn file and plays it, by Godot 4's rules for the little that the export uses.

#include "render/qt_conversions.h"
#include "support/program.h"
#include "support/projects.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QRegularExpression>
#include <numeric>
#include <set>

namespace epicycle::testing {

class GodotScene {
public:
    /// Each section's attributes and properties, with "[" for its tag. Godot's values are nearly JSON, and
    /// are made so.
    explicit GodotScene(const QString& file)
    {
        static const QRegularExpression token(R"re(&?("(?:[^"\\]|\\.)*")|\b[A-Z]\w*\(|\)|\n)re");
        static const QRegularExpression attribute(R"re((\w+)=("(?:[^"\\]|\\.)*"|\d+))re");
        for (const QString& block : QString(readFile(file)).split(QRegularExpression(R"(\n\n(?=\[))"))) {
            const QString header = block.section('\n', 0, 0);
            QJsonObject section{{"[", header.section(' ', 0, 0).mid(1)}};
            for (const auto& match : attribute.globalMatch(header))
                section[match.captured(1)] = parsed(match.captured(2));
            for (const QString& entry : block.section('\n', 1).split(
                     QRegularExpression(R"re(\n(?=([\w/]+|"next/.*") = ))re"), Qt::SkipEmptyParts)) {
                const QString key = entry.section(" = ", 0, 0).remove('"');
                const QString value = entry.section(" = ", 1).trimmed();
                QString json;
                qsizetype copied = 0;
                for (const auto& match : token.globalMatch(value)) {
                    const QString plain = match.captured().endsWith('(') ? "["
                                          : match.captured() == ")"      ? "]"
                                                                         : match.captured(1);
                    json += value.sliced(copied, match.capturedStart() - copied)
                            + QString(plain).replace('\n', "\\n");
                    copied = match.capturedEnd();
                }
                section[key] = parsed(json + value.sliced(copied));
            }
            add(section, QFileInfo(file).dir());
        }
    }

    const QStringList& paths() const { return m_paths; }
    QJsonValue node(const QString& path) const { return m_nodes.value(path); }
    QStringList animationNames() const { return library().keys(); }
    QJsonObject animation(const QString& name) const
    {
        return m_resources.value(library().value(name)[0].toString());
    }

    /// Sets what the tracks set. Past an animation's end, the one that is to follow it plays.
    void seek(const QString& name, double time)
    {
        const QJsonObject played = animation(name);
        if (const QString next = node("AnimationPlayer")["next/" + name].toString();
            !next.isEmpty() && time >= played["length"].toDouble())
            return seek(next, time - played["length"].toDouble());
        std::set<quint32> hashes;
        for (int i = 0; played.contains(trackKey(i, "type")); ++i) {
            QStringList path = played[trackKey(i, "path")][0].toString().split(':');
            if (!hashes.insert(hashOf(path.join('/'))).second && played[trackKey(i, "type")] != "method")
                giveUp("Godot 4.6.0 would take this track for another: " + path.join(':'));
            path[0] = QDir::cleanPath(path[0]);
            if (!m_nodes.contains(path[0]))
                giveUp("A track is on the missing node " + path[0]);
            const QJsonValue keys = played[trackKey(i, "keys")];
            int key = 0;
            while (keys["times"][key + 1].toDouble(endless) <= time)
                ++key;
            if (played[trackKey(i, "type")] == "value")
                m_nodes[path[0]][path[1]] = keys["values"][key];
            else if (played[trackKey(i, "type")] == "bezier")
                set(path, bezierAt(keys, key, time));
        }
    }

    /// Each call of the signal, as its time and its event.
    QStringList events(const QString& name) const
    {
        QStringList calls;
        const QJsonObject played = animation(name);
        for (int i = 0; played.contains(trackKey(i, "type")); ++i) {
            const QJsonValue keys = played[trackKey(i, "keys")];
            for (int key = 0; played[trackKey(i, "type")] == "method" && key < keys["times"].toArray().size();
                 ++key)
                calls << textOf(keys["times"][key].toDouble()) + ' '
                             + keys["values"][key]["args"][1].toString();
        }
        return calls;
    }

    QTransform globalTransform(const QString& path) const
    {
        if (path.isEmpty())
            return {};
        const QJsonValue own = node(path);
        return QTransform()
                   .translate(own["position"][0].toDouble(), own["position"][1].toDouble())
                   .rotateRadians(own["rotation"].toDouble())
                   .scale(own["scale"][0].toDouble(1), own["scale"][1].toDouble(1))
               * globalTransform(path.section('/', 0, -2));
    }

    QImage draw(QSize size, const QColor& background) const
    {
        QImage picture(size, QImage::Format_RGB32);
        picture.fill(background);
        QPainter painter(&picture);
        QStringList order = m_paths;
        std::ranges::stable_sort(order, {},
                                 [this](const QString& path) { return node(path)["z_index"].toInt(); });
        for (const QString& path : order) {
            const QJsonObject sprite = node(path).toObject();
            if (sprite["type"] != "Sprite2D")
                continue;
            double opacity = 1;
            for (QString above = path; !above.isEmpty(); above = above.section('/', 0, -2))
                opacity *= node(above)["modulate"][3].toDouble(1);
            painter.setCompositionMode(sprite.contains("material") ? QPainter::CompositionMode_Plus
                                                                   : QPainter::CompositionMode_SourceOver);
            painter.setRenderHint(QPainter::SmoothPixmapTransform, sprite["texture_filter"] != 1);
            painter.setTransform(globalTransform(path)
                                 * QTransform::fromTranslate(size.width() / 2.0, size.height() / 2.0));
            painter.drawImage(QPointF(sprite["offset"][0].toDouble(), sprite["offset"][1].toDouble()),
                              tinted(sprite, opacity));
        }
        return picture;
    }

private:
    static QJsonValue parsed(const QString& json)
    {
        const QJsonDocument document = QJsonDocument::fromJson('[' + json.toUtf8() + ']');
        if (document.array().size() != 1)
            giveUp("Not a value: " + json.left(200));
        return document[0];
    }

    static quint32 hashOf(const QString& path)
    {
        quint32 all = 0;
        for (const QString& name : path.split('/'))
            all ^= std::accumulate(name.begin(), name.end(), 5381U,
                                   [](quint32 hash, QChar letter) { return 33 * hash + letter.unicode(); });
        return all;
    }

    static QString trackKey(int track, const char* name)
    {
        return QStringLiteral("tracks/%1/%2").arg(track).arg(name);
    }
    QJsonObject library() const
    {
        return m_resources.value(node("AnimationPlayer")["libraries"][QString("")][0].toString())
            .value("_data")
            .toObject();
    }

    void add(const QJsonObject& section, const QDir& folder)
    {
        if (section["["] == "ext_resource" && !m_texture.load(folder.filePath(section["path"].toString())))
            giveUp("The texture is missing");
        if (section["["] == "sub_resource")
            m_resources[section["id"].toString()] = section;
        if (section["["] != "node" || !section.contains("parent"))
            return;
        const QString parent = section["parent"].toString();
        const QString name = section["name"].toString();
        const QString path = parent == "." ? name : parent + '/' + name;
        if (m_nodes.contains(path) || (parent != "." && !m_nodes.contains(parent)) || name.isEmpty()
            || name.contains(QRegularExpression("[\"%./:@]")))
            giveUp("Godot would not take the node " + path);
        m_paths << path;
        m_nodes[path] = section;
    }

    void set(const QStringList& path, double value)
    {
        QJsonObject& target = m_nodes[path[0]];
        if (path.size() == 2) {
            target[path[1]] = value;
            return;
        }
        QJsonArray parts =
            target.value(path[1]).toArray(path[1] == "position" ? QJsonArray{0, 0} : QJsonArray{1, 1, 1, 1});
        parts[QStringLiteral("xy  rgba").indexOf(path[2]) % 4] = value;
        target[path[1]] = parts;
    }

    static double bezierAt(const QJsonValue& keys, int key, double time)
    {
        const auto number = [&](int index) { return keys["points"][5 * key + index].toDouble(); };
        if (key + 1 == keys["times"].toArray().size())
            return number(0);
        const Vec2 from{keys["times"][key].toDouble(), number(0)};
        const Vec2 to{keys["times"][key + 1].toDouble(), number(5)};
        const auto pointAt = [&](double u) {
            return from * std::pow(1 - u, 3)
                   + (from + Vec2{number(3), number(4)}) * (3 * u * (1 - u) * (1 - u))
                   + (to + Vec2{number(6), number(7)}) * (3 * u * u * (1 - u)) + to * std::pow(u, 3);
        };
        double low = 0;
        for (int halving = 1; halving < 40; ++halving)
            low += pointAt(low + std::exp2(-halving)).x <= time ? std::exp2(-halving) : 0;
        return pointAt(low).y;
    }

    QImage tinted(const QJsonObject& sprite, double opacity) const
    {
        const QJsonValue region = sprite["region_rect"];
        QImage pixels =
            m_texture.copy(region[0].toInt(), region[1].toInt(), region[2].toInt(), region[3].toInt())
                .convertToFormat(QImage::Format_RGBA8888);
        const QJsonValue tint = sprite["self_modulate"];
        const std::array factors{tint[0].toDouble(1), tint[1].toDouble(1), tint[2].toDouble(1), opacity};
        uchar* bytes = pixels.bits();
        for (qsizetype i = 0; i < pixels.sizeInBytes(); ++i)
            bytes[i] = static_cast<uchar>(std::clamp(qRound(bytes[i] * factors[i % 4]), 0, 255));
        return pixels;
    }

    QImage m_texture;
    QHash<QString, QJsonObject> m_resources;
    QHash<QString, QJsonObject> m_nodes;
    QStringList m_paths; ///< In the tree's order, without the root.
};

} // namespace epicycle::testing
