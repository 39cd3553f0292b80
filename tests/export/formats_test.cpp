#include "support/pictures.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QtEndian>

namespace epicycle::testing {
namespace {

constexpr auto smallStage = R"("stage": {"width": 101, "height": 75}, "duration": 1, "fps": 30,)";
constexpr auto movingStar = R"({"id": "star", "name": "<b>&\u0022月\u0027\u0001", "position": [-25, 10],)"
                            R"("look": {"type": "star", "radius": 14, "fill": "#ffc845"},)"
                            R"("actions": [{"type": "moveBy", "offset": [50, -20], "duration": 0.5}]})";
constexpr QSize stageSize(101, 75);

/// The text after each <key> of a property list, by the path of keys that leads to it.
QMap<QString, QString> valuesInPlist(const QByteArray& text)
{
    QMap<QString, QString> values;
    QStringList path;
    QString key;
    for (QXmlStreamReader xml(text); !xml.atEnd();) {
        xml.readNext();
        if (xml.name() == u"dict" && xml.isStartElement())
            path << key;
        else if (xml.name() == u"dict")
            path.removeLast();
        else if (xml.name() == u"key")
            key = xml.readElementText();
        else if (xml.isStartElement() && !path.isEmpty())
            values[path.join('/') + '/' + key] = xml.readElementText(QXmlStreamReader::IncludeChildElements);
    }
    return values;
}

QList<double> numbersIn(QString braces)
{
    QList<double> numbers;
    for (const QString& number : braces.remove('{').remove('}').split(','))
        numbers << number.toDouble();
    return numbers;
}

QImage untrimmed(const QImage& sheet, const QRect& cell, QPoint corner)
{
    QImage frame(stageSize, QImage::Format_ARGB32);
    frame.fill(0);
    QPainter(&frame).drawImage(corner, sheet, cell);
    return frame;
}

class FormatsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    ExportRequest requestFor(const QString& name, const ExportOptions& options = {},
                             std::string_view nodes = movingStar) const
    {
        return {sceneOf(nodes, smallStage), {}, exportFormatFor(name), m_folder->filePath(name), options};
    }

    static QList<int> centisecondsIn(const QString& gif)
    {
        QList<int> delays;
        for (const QByteArray& line :
             outputOf("ffprobe", {"-loglevel", "error", "-min_delay", "0", "-show_entries", "packet=duration",
                                  "-of", "csv=p=0", gif})
                 .trimmed()
                 .split('\n'))
            delays << line.toInt();
        return delays;
    }

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void pngFramesAreWhatWeRender()
    {
        const ExportRequest request = requestFor("frames", {.scale = 2, .transparent = true});
        exportOrThrow(request);
        const QList<QImage> frames = decodedByFfmpeg(request.output + "/frame_%05d.png", stageSize * 2);
        QCOMPARE(frames.size(), 30);
        for (int i = 0; i < frames.size(); ++i)
            QCOMPARE(differenceBetween(renderedFrame(request, i), frames[i]), "");
        // The star starts at (-25, 10) on a stage whose y is up.
        QCOMPARE(frames[0].pixelColor(51, 55), QColor(0xff, 0xc8, 0x45));
        QCOMPARE(frames[0].pixelColor(51, 95).alpha(), 0);
    }

    void aFadingTrailHasNoStripes()
    {
        const ExportRequest request =
            requestFor("frames", {},
                       R"({"id": "a", "position": [-40, 0],)"
                       R"("trail": {"style": "fading", "length": 20, "width": 12, "color": "#4060ff"},)"
                       R"("actions": [{"type": "moveBy", "offset": [80, 0], "duration": 1}]})");
        const QImage frame = renderedFrame(request, 29);
        for (int x = 14; x < 84; ++x)
            COMPARE_NEAR(frame.pixelColor(x, 37).blue(), 250, 7);
    }

    void bothAtlasesRebuildEveryFrame()
    {
        const QString name = "<b>&\"月'";
        const ExportRequest request = requestFor(name + ".png", {.from = 0.1, .transparent = true});
        exportOrThrow(request);
        const QImage sheet(request.output);
        const QJsonDocument atlas = QJsonDocument::fromJson(readFile(m_folder->filePath(name + ".json")));
        const auto plist = valuesInPlist(readFile(m_folder->filePath(name + ".plist")));
        QCOMPARE(atlas["meta"]["image"].toString(), name + ".png");
        QCOMPARE(atlas["meta"]["size"]["w"].toInt(), sheet.width());
        QCOMPARE(plist["/metadata/textureFileName"], name + ".png");
        QCOMPARE(plist["/metadata/format"], "3");

        const QJsonArray frames = atlas["animations"][name].toArray();
        QCOMPARE(frames.size(), 27);
        QCOMPARE(frames.first().toString(), name + "_00003.png");
        QSet<QString> cells;
        for (int i = 0; i < frames.size(); ++i) {
            const QJsonValue entry = atlas["frames"][frames[i].toString()];
            const auto boxOf = [&entry](const char* key) {
                const QJsonValue box = entry[key];
                return QRect(box["x"].toInt(), box["y"].toInt(), box["w"].toInt(), box["h"].toInt());
            };
            QVERIFY(boxOf("frame").width() <= 30 && boxOf("frame").height() <= 30);
            const QImage expected = renderedFrame(request, i);
            QCOMPARE(differenceBetween(expected,
                                       untrimmed(sheet, boxOf("frame"), boxOf("spriteSourceSize").topLeft())),
                     "");

            // cocos2d moves the cell's centre from the frame's by the offset, with y up.
            const QString prefix = "/frames/" + frames[i].toString() + '/';
            const QList<double> box = numbersIn(plist[prefix + "textureRect"]);
            const QList<double> offset = numbersIn(plist[prefix + "spriteOffset"]);
            const QList<double> whole = numbersIn(plist[prefix + "spriteSourceSize"]);
            QCOMPARE(QRectF(box[0], box[1], box[2], box[3]), QRectF(boxOf("frame")));
            QCOMPARE(QPointF((whole[0] - box[2]) / 2 + offset[0], (whole[1] - box[3]) / 2 - offset[1]),
                     QPointF(boxOf("spriteSourceSize").topLeft()));
            cells << plist[prefix + "textureRect"];
        }
        QCOMPARE(cells.size(), 13); // The star rests from frame 15 on.
    }

    void aGridIsCutIntoEveryFrameWithoutAnAtlas()
    {
        ExportRequest request = requestFor("grid.png", {.to = 0.6, .transparent = true});
        request.format = exportFormatNamed("grid");
        exportOrThrow(request);
        QVERIFY(request.format->describe(request).first().contains("5 columns and 4 rows"));
        const QImage sheet(request.output);
        const QSize cell(sheet.width() / 5, sheet.height() / 4);
        QVERIFY(cell.width() < stageSize.width() && cell.height() < stageSize.height());
        const QSize margin = (stageSize - cell) / 2;
        for (int i = 0; i < 18; ++i) {
            const QRect place({i % 5 * cell.width(), i / 5 * cell.height()}, cell);
            QCOMPARE(differenceBetween(renderedFrame(request, i),
                                       untrimmed(sheet, place, {margin.width(), margin.height()})),
                     "");
        }
    }

    void aSheetThatCannotFitIsRefused()
    {
        const ExportResult result = runExport(requestFor("sheet.png", {.to = 0.15, .scale = 85}), {}, false);
        QVERIFY(result.outcome == ExportResult::Outcome::Failed);
        QVERIFY(result.problems.back().message.find("16,384") != std::string::npos);
    }

    void aSecondOfGifIsAHundredCentiseconds_data()
    {
        QTest::addColumn<double>("fps");
        for (const double fps : {12, 24, 30, 35, 50, 60})
            QTest::addRow("%g", fps) << fps;
    }

    void aSecondOfGifIsAHundredCentiseconds()
    {
        QFETCH(const double, fps);
        ExportRequest request = requestFor("out.gif", {.fps = fps});
        request.scene = sceneOf(movingStar, std::string(smallStage) + R"("loop": true, )");
        const Problems warnings = exportOrThrow(request);
        const QList<int> delays = centisecondsIn(request.output);
        QCOMPARE(delays.size(), std::min(fps, 50.0));
        QCOMPARE(std::accumulate(delays.begin(), delays.end(), 0), 100);
        QVERIFY(std::ranges::min(delays) >= 2);
        QCOMPARE(warnings.size(), fps > 50 ? 1U : 0U);
        QVERIFY(warnings.empty() || warnings[0].message.ends_with("resampled to 50"));
    }

    void whatPlaysOnceComesToRestOnTheFinalPose()
    {
        constexpr auto slide = R"({"id": "a", "position": [-40, 0], "look": {"type": "circle", "radius": 4},)"
                               R"("actions": [{"type": "moveBy", "offset": [80, 0], "duration": 1}]})";
        for (const double fps : {4.0, 4.5}) {
            for (const char* name : {"out.gif", "out.apng"}) {
                const ExportRequest request = requestFor(name, {.fps = fps}, slide);
                exportOrThrow(request);
                QVERIFY2(decodedByFfmpeg(request.output, stageSize).last().pixelColor(90, 37).red() > 240,
                         name);
            }
        }
        exportOrThrow(requestFor("half.apng", {.fps = 4, .to = 0.5}, slide));
        QVERIFY(decodedByFfmpeg(m_folder->filePath("half.apng"), stageSize).last().pixelColor(50, 37).red()
                > 240);
        // ffmpeg cannot read an animated WebP, so its frames are counted.
        exportOrThrow(requestFor("out.webp", {.fps = 4}, slide));
        QCOMPARE(readFile(m_folder->filePath("out.webp")).count("ANMF"), 5);
    }

    void noFrameIsSoShortThatABrowserWouldSlowIt()
    {
        for (const char* name : {"out.webp", "out.apng"}) {
            const ExportRequest request = requestFor(name, {.fps = 120, .to = 0.49});
            QVERIFY(exportOrThrow(request).at(0).message.ends_with("resampled to 90"));
            const QByteArray file = readFile(request.output);
            const bool isWebp = file.startsWith("RIFF");
            const QByteArray chunk = isWebp ? "ANMF" : "fcTL";
            QCOMPARE(file.count(chunk), 46);
            for (qsizetype at = file.indexOf(chunk); at >= 0; at = file.indexOf(chunk, at + 1)) {
                const char* data = file.constData() + at;
                const double milliseconds =
                    isWebp ? qFromLittleEndian<quint16>(data + 20)
                           : 1000.0 * qFromBigEndian<quint16>(data + 24) / qFromBigEndian<quint16>(data + 26);
                QVERIFY2(milliseconds >= 11, name);
            }
        }
    }

    void aRangePastTheEndOfALoopGetsAWarning()
    {
        ExportRequest request = requestFor("frames", {.to = 40});
        request.scene = sceneOf(movingStar, R"("loop": true, )");
        QVERIFY(request.preflightWarnings().join(' ').contains("past the animation's end at 4 s"));
    }

    void videoSaysWhichColoursItUses()
    {
        for (const char* name : {"out.mp4", "out.webm"}) {
            const ExportRequest request = requestFor(name, {.fps = 2});
            exportOrThrow(request);
            QCOMPARE(outputOf("ffprobe", {"-loglevel", "error", "-show_entries",
                                          "stream=color_range,color_space,color_transfer,color_primaries",
                                          "-of", "csv=p=0", request.output})
                         .trimmed(),
                     "tv,bt709,iec61966-2-1,bt709");
        }
    }

    // lottie-android takes two eases for one if this product of their handles is the same.
    void noTwoLottieEasesShareAHash()
    {
        const QString output = m_folder->filePath("out.json");
        exportOrThrow(
            {sceneInFile(firstReleaseSample("a-hundred-epicycles")), {}, exportFormatFor(output), output});
        const QRegularExpression ease(
            R"re("o":\{"x":([^,]+),"y":([^}]+)\},"i":\{"x":([^,]+),"y":([^}]+)\})re");
        QHash<int, QString> byHash;
        for (const QRegularExpressionMatch& match : ease.globalMatch(readFile(output))) {
            int hash = 17;
            for (const QString& handle : match.capturedTexts().mid(1)) {
                if (handle.toFloat() != 0)
                    hash = static_cast<int>(static_cast<float>(31 * hash) * handle.toFloat());
            }
            QCOMPARE(byHash.value(hash, match.captured()), match.captured());
            byHash[hash] = match.captured();
        }
        QVERIFY(byHash.size() > 100);
    }

    void videoTakesOddSizes_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QSize>("size");
        QTest::newRow("mp4") << "out.mp4" << QSize(102, 76);
        QTest::newRow("webm") << "out.webm" << stageSize;
    }

    void videoTakesOddSizes()
    {
        QFETCH(const QString, name);
        QFETCH(const QSize, size);
        const ExportRequest request = requestFor(name);
        QCOMPARE(exportOrThrow(request).size(), size == stageSize ? 0U : 1U);
        const QList<QImage> frames = decodedByFfmpeg(request.output, size);
        QCOMPARE(frames.size(), 30);
        QCOMPARE(
            differenceBetween(renderedFrame(requestFor("frames"), 7), frames[7].copy({{}, stageSize}), true),
            "");
    }

    void aHalfTransparentWhiteDiscStaysWhite_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"frames", "sheet.png", "out.gif", "out.apng", "out.webm"})
            QTest::newRow(name) << name;
    }

    void aHalfTransparentWhiteDiscStaysWhite()
    {
        QFETCH(const QString, name);
        const ExportRequest request = requestFor(
            name, {.fps = 2, .transparent = true},
            R"({"id": "disc", "position": [-25, 0], "opacity": 0.5, "look": {"type": "circle", "radius": 20},)"
            R"("actions": [{"type": "moveBy", "offset": [100, 0], "duration": 1}]})");
        exportOrThrow(request);
        const QImage picture = name == "sheet.png" ? QImage(request.output)
                               : name == "frames"  ? QImage(request.output + "/frame_00001.png")
                                                   : decodedByFfmpeg(request.output, stageSize).at(1);
        int painted = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                const QColor color = picture.pixelColor(x, y);
                painted += color.alpha() > 64 ? 1 : 0;
                QVERIFY2(color.alpha() <= 8 || std::min({color.red(), color.green(), color.blue()}) >= 245,
                         qPrintable(color.name(QColor::HexArgb)));
                QVERIFY(name == "out.gif" || color.alpha() < 145);
            }
        }
        // Any more would be the ghost of the frame before.
        const double discs = name == "sheet.png" ? 2 : 1;
        COMPARE_NEAR(painted / discs, std::numbers::pi * 20 * 20, 100);
    }

    void namesStayText()
    {
        exportOrThrow(requestFor("out.json"));
        QCOMPARE(
            QJsonDocument::fromJson(readFile(m_folder->filePath("out.json")))["layers"][0]["nm"].toString(),
            "<b>&\"月'\x01");

        exportOrThrow(requestFor("out.svg"));
        QXmlStreamReader xml(readFile(m_folder->filePath("out.svg")));
        QStringList names;
        while (!xml.atEnd()) {
            xml.readNext();
            QVERIFY(xml.name() != u"b" && xml.name() != u"script");
            if (xml.isStartElement() && xml.attributes().hasAttribute("data-name"))
                names << xml.attributes().value("data-name").toString();
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(names, QStringList{"<b>&\"月'\uFFFD"});
    }

    void progressRisesToOneAndCancellingKeepsWhatWasThere_data()
    {
        QTest::addColumn<QString>("name");
        for (const ExportFormat* format : exportFormats())
            QTest::newRow(format->name)
                << (format->writesFolder() ? "out" : QString("out.") + format->ending);
    }

    void progressRisesToOneAndCancellingKeepsWhatWasThere()
    {
        QFETCH(const QString, name);
        ExportRequest request = requestFor(name);
        request.format = exportFormatNamed(QTest::currentDataTag());
        if (request.format->hasPictures)
            request.options.fps = 8;
        const auto contents = [this] {
            return QDir(m_folder->path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
        };
        if (!request.format->writesFolder())
            writeFile(request.output, "before");
        const QStringList before = contents();
        for (const double cancelAt : {0.1, 0.6, 1.0}) {
            std::atomic<bool> cancelled;
            const auto result =
                runExport(request, [&](double done) { cancelled = done >= cancelAt; }, cancelled);
            QVERIFY(result.outcome == ExportResult::Outcome::Cancelled);
            QCOMPARE(contents(), before);
            QVERIFY(request.format->writesFolder() || readFile(request.output) == "before");
        }

        QList<double> steps;
        QVERIFY(runExport(
                    request, [&](double done) { steps << done; }, false)
                    .outcome
                == ExportResult::Outcome::Written);
        QVERIFY(std::ranges::is_sorted(steps));
        QCOMPARE(steps.last(), 1);
        QVERIFY(request.format->writesFolder() || readFile(request.output) != "before");
        QVERIFY(contents().filter(".epicycle-export").isEmpty());
    }
};

EPICYCLE_SUITE(FormatsTest)

} // namespace
} // namespace epicycle::testing

#include "formats_test.moc"
