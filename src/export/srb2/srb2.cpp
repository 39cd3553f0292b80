#include "export/baking/source_text.h"
#include "export/files/zip_archive.h"
#include "export/formats.h"
#include "export/look_warnings.h"
#include "export/srb2/srb2_parts.h"
#include "model/text.h"
#include "render/qt_conversions.h"

#include <QCryptographicHash>

namespace epicycle {
namespace {

// The game has small letters too, but those would collide when the archive is unpacked on Windows or macOS.
constexpr std::string_view frameLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
constexpr auto framesPerSprite = static_cast<qsizetype>(frameLetters.size());
constexpr qsizetype mostSprites = 500;
constexpr qsizetype mostNumbers = 250'000; // Lua allows one chunk 262,143 different constants.

bool isUsedByTheGame(int thingNumber)
{
    return thingNumber <= 2217 || thingNumber == 3048 || thingNumber == 3050 || thingNumber == 3051;
}

QString prefixFor(const ExportJob& job)
{
    if (const std::string& chosen = job.request().srb2().prefix; !chosen.empty())
        return toQt(chosen).toUpper();
    const QString name = pascalCase(job.title(), "Orbit").toUpper();
    return (name.front().isDigit() ? 'E' + name : name).left(Srb2AddOn::longestPrefix);
}

class AddOnWriter {
public:
    explicit AddOnWriter(ExportJob& job)
        : m_job(job)
        , m_addOn(job.request().srb2())
        , m_prefix(prefixFor(job))
        , m_sprites(job)
    {
        job.beginPhase(0.9);
        job.forEachAnimation(
            [&](std::size_t /*part*/) { m_animations.push_back(makeSrb2Animation(job, m_sprites)); });
        Identifiers identifiers;
        m_hub = identifiers.claim("MT_" + m_prefix + "_HUB");
        // Speed belongs to a type, so a ball needs another for each animation in which it has another speed.
        for (const bool ofBeads : {false, true}) {
            for (const Srb2Animation& animation : m_animations)
                nameTypes(animation, ofBeads, identifiers);
        }
        if (m_types.size() > mostSrb2Types)
            throwTooManyTypes();
        if (const QString rider = toQt(m_addOn.rider).toUpper(); identifiers.claim(rider) != rider)
            throw ExportError(
                ExportJob::tr("it cannot ride on %1, which is one of its own types").arg(rider));
        nameSprites();
    }

    std::vector<ZipEntry> entries()
    {
        std::vector<ZipEntry> files{{"Lua/" + m_prefix + ".lua", lua().toLatin1()}};
        for (qsizetype i = 0; i < m_sprites.images().size(); ++i)
            files.push_back({"Sprites/" + m_spriteNames[i / framesPerSprite]
                                 + frameLetters[i % framesPerSprite] + "0.png",
                             m_sprites.images()[i]});
        return files;
    }

private:
    using TypeKey = std::tuple<NodeIndex, bool, srb2::Fixed>;

    static TypeKey keyOf(const Srb2Type& type) { return {type.node, type.isBead, type.speed}; }
    QString nameOf(NodeIndex node) const { return toQt(m_job.scene().node(node).displayName()); }

    void nameTypes(const Srb2Animation& animation, bool ofBeads, Identifiers& identifiers)
    {
        for (const Srb2Type& type : animation.types) {
            if (QString& name = m_typeNames[keyOf(type)]; name.isEmpty() && type.isBead == ofBeads) {
                name = identifiers.claim("MT_" + m_prefix + '_' + upperSnakeCase(nameOf(type.node), "PART")
                                         + (ofBeads ? "_CHAIN" : ""));
                m_types.push_back(type);
            }
        }
    }

    /// For a map editor: the first picture that there is.
    QString hubSprite() const
    {
        for (const Srb2Type& type : m_types) {
            if (const QString own = toQt(m_job.scene().node(type.node).gameSprite).toUpper();
                m_spriteNames.isEmpty() && !own.isEmpty())
                return own.leftJustified(5, 'A') + '0';
        }
        return m_spriteNames.value(0, "UNKN") + "A0";
    }

    /// A sprite's name has four characters, and replaces any other sprite of that name. So unless the user
    /// has chosen four, it is made up from the whole prefix, with a digit second as none of the game's has.
    void nameSprites()
    {
        const qsizetype count = (m_sprites.images().size() + framesPerSprite - 1) / framesPerSprite;
        if (count > mostSprites)
            throw ExportError(ExportJob::tr("there are too many flipbook frames; the limit for srb2 is %1")
                                  .arg(mostSprites * framesPerSprite));
        if (m_addOn.prefix.size() == 4 && !m_prefix.contains('_') && count > 0)
            m_spriteNames << m_prefix;
        for (QByteArray hash = m_prefix.toLatin1(); m_spriteNames.size() < count;) {
            hash = QCryptographicHash::hash(hash, QCryptographicHash::Sha1);
            const auto pick = [&hash](int byte, std::string_view choices) {
                return QChar(choices[static_cast<quint8>(hash[byte]) % choices.size()]);
            };
            const QString name =
                m_prefix.left(1) + pick(0, "123456789") + pick(1, frameLetters) + pick(2, frameLetters);
            if (!m_spriteNames.contains(name))
                m_spriteNames << name;
        }
    }

    QString lua()
    {
        QStringList sprites;
        for (const QString& name : m_spriteNames)
            sprites << "SPR_" + name;
        QStringList slotNames{m_hub};
        QString types;
        for (const Srb2Type& type : m_types) {
            slotNames << m_typeNames[keyOf(type)];
            types += luaOf(type);
        }
        // A call takes a limited number of arguments.
        QStringList freeslots;
        for (const QString& name : slotNames + sprites)
            freeslots << "freeslot(" + luaString(name) + ')';
        QStringList animations;
        for (const Srb2Animation& animation : m_animations)
            animations << luaOf(animation);
        if (m_numbers.size() > mostNumbers)
            throw ExportError(
                ExportJob::tr("there are more keyframes than the game's Lua can load; raise the "
                              "tolerance or export a shorter range"));
        return filledIn("srb2/export.lua.in",
                        {{"TITLE", luaString(m_job.title())},
                         {"PREFIX", m_prefix},
                         {"THING", QString::number(m_addOn.thing)},
                         {"HUB", m_hub},
                         {"HUB_SPRITE", hubSprite()},
                         {"UPRIGHT", m_addOn.plane == Srb2AddOn::Plane::Upright ? "true" : "false"},
                         {"RIDER", m_addOn.rider.empty() ? "nil" : toQt(m_addOn.rider).toUpper()},
                         {"SLOTS", freeslots.join('\n')},
                         {"TYPES", types},
                         {"SPRITES", wrappedList(sprites, 0, "\t")},
                         {"FRAMES_PER_SPRITE", QString::number(framesPerSprite)},
                         {"ANIMATIONS", animations.join(", ")},
                         {"FIRST", luaString(m_animations.front().name)},
                         {"PLAYER", engineSource("srb2/player.lua").trimmed()}});
    }

    QString luaOf(const Srb2Animation& animation)
    {
        m_numberOfPart.clear();
        m_centreOfLastingBall.clear();
        for (const Srb2Part& part : animation.parts) {
            if (!part.isBead)
                m_numberOfPart.insert(part.instance, m_numberOfPart.size() + 1);
            if (part.ball && !animation.loops && part.ball->endTic == animation.span.tics)
                m_centreOfLastingBall.insert(part.instance, part.ball->centre);
        }
        for (const Srb2Type& type : animation.types)
            m_typeOfNode[{type.node, type.isBead}] = m_typeNames[keyOf(type)];
        QStringList parts;
        for (const Srb2Part& part : animation.parts)
            parts << "\t{ -- " + QString::number(parts.size() + 1) + "\n\t\t"
                         + luaOf(part, animation.span.tics) + "\n\t}";
        QStringList events;
        for (const auto& [tic, name] : animation.events)
            events << '{' + QString::number(tic) + ", " + luaString(name) + '}';
        return filledIn("srb2/animation.lua.in",
                        {{"NAME", luaString(animation.name)},
                         {"TICS", QString::number(animation.span.tics)},
                         {"LOOP_FROM", animation.loops ? QString::number(animation.span.introTics) : "nil"},
                         {"EVENTS", wrappedList(events, 16, "\t\t")},
                         {"PARTS", parts.join(",\n")}})
            .trimmed();
    }

    QString luaOf(const Srb2Type& type)
    {
        const auto units = [](double size) {
            return fixedText(srb2::toFixed(std::max(1.0, std::round(size))));
        };
        QStringList fields{"spawnstate = S_INVISIBLE"};
        if (type.speed != 0)
            fields << "speed = " + fixedText(type.speed);
        if (type.isSpiked || type.hurts)
            fields << "radius = " + units(type.size.width() / 2) << "height = " + units(type.size.height());
        fields << (type.hurts ? "flags = FLOATING|MF_PAIN" : "flags = FLOATING|MF_NOBLOCKMAP");
        return "mobjinfo[" + m_typeNames[keyOf(type)] + "] = { -- " + luaString(nameOf(type.node)) + "\n\t"
               + fields.join(",\n\t") + "\n}\n\n";
    }

    QString luaOf(const BallRun& ball, int tics)
    {
        m_numbers.insert(ball.angle);
        QStringList fields{"centre = " + QString::number(m_numberOfPart[ball.centre]),
                           "var1 = " + QString::number(ball.var1), "angle = " + angleText(ball.angle),
                           "scale = " + fixedText(ball.scale), "first = " + QString::number(ball.firstTic)};
        if (ball.endTic < tics)
            fields << "last = " + QString::number(ball.endTic - 1);
        return "ball = {" + fields.join(", ") + '}';
    }

    QString luaOf(const Srb2Part& part, int tics)
    {
        const NodeIndex node = m_job.scene().instances()[part.instance].node;
        QStringList constants{"type = " + m_typeOfNode[{node, part.isBead}]};
        if (const QString own = toQt(m_job.scene().node(node).gameSprite).toUpper();
            !own.isEmpty() && !part.isBead)
            constants << "sprite = SPR_" + own.left(4)
                      << "frame = "
                             + QString::number(
                                 frameLetters.find(own.leftJustified(5, 'A').back().toLatin1()));
        QStringList lines;
        if (part.isBead && m_centreOfLastingBall.contains(part.instance))
            constants << QStringLiteral("strung = {%1, %2, %3}")
                             .arg(m_numberOfPart[m_centreOfLastingBall[part.instance]])
                             .arg(m_numberOfPart[part.instance])
                             .arg(srb2::toFixed(part.share));
        if (part.before)
            constants << "before = " + pointText(*part.before);
        if (part.ball)
            lines << luaOf(*part.ball, tics);
        QStringList path;
        for (const Vec2 point : part.path)
            path << pointText(point);
        if (!path.isEmpty())
            lines << "path = {" + wrappedList(path, 16, "\t\t\t") + '}';
        for (const auto& [name, track] : part.properties) {
            const QString label = name + QStringLiteral(" = ");
            if (track.isConstant())
                constants << label + thousandths(track.first());
            else
                lines << label + '{' + wrappedList(keyTexts(track), 8 + label.size(), "\t\t\t") + '}';
        }
        lines.prepend(wrappedList(constants, 8, "\t\t"));
        return lines.join(",\n\t\t");
    }

    /// Between tics nothing jumps, so a keyframe that holds has the same value as the next.
    QStringList keyTexts(const Track& track)
    {
        QStringList texts;
        for (auto key = track.keys.begin(); key != track.keys.end(); ++key) {
            QStringList numbers{QString::number(std::llround(key->time)), thousandths(key->value)};
            m_numbers.insert(std::llround(key->time));
            if (key->curve == Keyframe::Curve::Eased) {
                for (const double handle : {key->y1, key->y2})
                    numbers << thousandths(std::lerp(key->value, std::next(key)->value, handle));
            }
            texts << '{' + numbers.join(", ") + '}';
        }
        return texts;
    }

    QString pointText(Vec2 point)
    {
        m_numbers << srb2::toFixed(point.x) << srb2::toFixed(point.y);
        return '{' + fixedText(srb2::toFixed(point.x)) + ", " + fixedText(srb2::toFixed(point.y)) + '}';
    }

    QString thousandths(double value)
    {
        return QString::number(*m_numbers.insert(std::llround(1000 * value)));
    }

    ExportJob& m_job;
    const Srb2AddOn& m_addOn;
    QString m_prefix;
    Srb2Sprites m_sprites;
    std::vector<Srb2Animation> m_animations;
    std::vector<Srb2Type> m_types;
    QString m_hub;
    std::map<TypeKey, QString> m_typeNames;
    // These three are of the animation that is being written.
    std::map<std::pair<NodeIndex, bool>, QString> m_typeOfNode; ///< And whether it is its beads'.
    QHash<InstanceIndex, qsizetype> m_numberOfPart; ///< From 1, as Lua counts.
    QHash<InstanceIndex, InstanceIndex> m_centreOfLastingBall; ///< Of each that circles on past the end.
    QStringList m_spriteNames;
    QSet<qint64> m_numbers; ///< The different ones written so far.
};

QStringList describe(const ExportRequest& request)
{
    const int tics = Srb2Span::of(request).tics;
    const std::size_t count = request.animations().size();
    return {
        count > 1
            ? ExportJob::tr("%1 animations, which Lua plays by name with %2_Play.")
                  .arg(count)
                  .arg(request.srb2().prefix.empty() ? ExportJob::tr("FILENAME")
                                                     : toQt(request.srb2().prefix).toUpper())
            : ExportJob::tr("%1 tics · %2 s").arg(tics).arg(toQt(roundedText(tics / srb2::ticsPerSecond))),
        request.srb2().rider.empty()
            ? ExportJob::tr("An add-on with sprites and Lua. Place thing %1 in a map, where the stage's "
                            "centre should be.")
                  .arg(request.srb2().thing)
            : ExportJob::tr("An add-on with sprites and Lua. It plays round the middle of every %1.")
                  .arg(toQt(request.srb2().rider).toUpper())};
}

QStringList preflightWarnings(const ExportRequest& request)
{
    QStringList warnings;
    if (const int thing = request.srb2().thing; isUsedByTheGame(thing))
        warnings << ExportJob::tr("if the game has a thing %1 of its own, a map gets that instead of the "
                                  "hub; numbers from 3052 are free")
                        .arg(thing);
    for (const ExportRequest& part : request.eachAnimation()) {
        const QString loop =
            request.animations().size() > 1
                ? ExportJob::tr("the loop of %1").arg(toQt(inQuotes(part.scene->animation().name)))
                : ExportJob::tr("the loop");
        if (const Srb2Span span = Srb2Span::of(part); span.isCutShort)
            warnings << ExportJob::tr("%1 is %2 tics long, so in the game it takes %3")
                            .arg(loop,
                                 toQt(roundedText((part.exactDuration() - part.exactIntro())
                                                  * srb2::ticsPerSecond)),
                                 QString::number(span.tics - span.introTics));
    }
    return warnings;
}

QStringList warningsOfLook(const Node& node, const Figure& /*figure*/)
{
    QStringList warnings;
    if (hasGlow(node))
        warnings << ExportJob::tr("a sprite's pixels are solid or clear, so its glow is left out");
    if (node.look.blend != Look::Blend::Normal)
        warnings << ExportJob::tr("its sprite is drawn without its blend");
    return warnings;
}

void write(ExportJob& job)
{
    const std::vector<ZipEntry> entries = AddOnWriter(job).entries();
    job.commitFiles({{job.fileName(), zipArchive(entries)}});
}

} // namespace

const ExportFormat srb2Format = gameFormat({.name = "srb2",
                                            .label = QT_TRANSLATE_NOOP("Model", "Sonic Robo Blast 2"),
                                            .ending = "pk3",
                                            .write = write,
                                            .describe = describe,
                                            .preflightWarnings = preflightWarnings,
                                            .warningsOfLook = warningsOfLook,
                                            .fixedFps = srb2::ticsPerSecond,
                                            .mostFrames = mostSrb2Tics});

} // namespace epicycle
