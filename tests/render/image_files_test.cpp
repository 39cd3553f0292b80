#include "render/image_formats/png_chunks.h"
#include "render/painting/layers.h"
#include "render/picture.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QPainter>
#include <QUrl>

namespace epicycle::testing {
namespace {

constexpr QRgb red = 0xffff0000;
constexpr QRgb green = 0xff00ff00;
constexpr QRgb blue = 0xff0000ff;

QImage filled(QSize size, QRgb color)
{
    QImage image(size, QImage::Format_ARGB32);
    image.fill(color);
    return image;
}

QImage frameOf(const Picture& picture, int frame = 0)
{
    QImage image = clearImage(picture.size().toSize());
    QPainter painter(&image);
    picture.paint(painter, image.rect(), image.rect(), frame, false);
    painter.end();
    return image;
}

/// A letter for each pixel, and a space between rows.
QString lettersOf(const QImage& image)
{
    const QHash<QRgb, QChar> letters{{0, '.'}, {red, 'r'}, {green, 'g'}, {blue, 'b'}};
    QString text;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            text += letters.value(image.pixel(x, y), '?');
        text += ' ';
    }
    return text.trimmed();
}

QStringList framesOf(const Picture& picture)
{
    QStringList frames;
    for (int frame = 0; frame < picture.frameCount(); ++frame)
        frames << lettersOf(frameOf(picture, frame));
    return frames;
}

/// The compressed rows of 8-bit RGBA pixels that are all alike.
QByteArray pngRows(QSize size, QRgb color)
{
    return qCompress(('\0' + bigEndian({(color << 8) | (color >> 24)}).repeated(size.width()))
                         .repeated(size.height()))
        .mid(4);
}

QByteArray pngStart(QSize size, const QByteArray& depthAndType = "0806")
{
    return QByteArray::fromHex("89504e470d0a1a0a")
           + pngChunk("IHDR", bigEndian({size.width(), size.height()})
                                  + QByteArray::fromHex(depthAndType + "000000"));
}

class ImageFilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString saved(const QString& name, const QByteArray& contents) const
    {
        writeFile(m_folder.filePath(name), contents);
        return m_folder.filePath(name);
    }

    QString svg(const QByteArray& inner, const QString& name = "art.svg") const
    {
        return saved(name, "<svg xmlns='http://www.w3.org/2000/svg' "
                           "xmlns:xlink='http://www.w3.org/1999/xlink' width='2' height='1'>"
                               + inner + "</svg>");
    }

    QString atlas(QByteArray text) const { return saved("atlas.json", text.replace('\'', '"')); }

private slots:
    void initTestCase()
    {
        QImage sheet = filled({3, 2}, blue);
        sheet.setPixel(0, 0, red);
        sheet.setPixel(1, 0, green);
        sheet.setPixel(2, 0, red);
        QVERIFY(sheet.save(m_folder.filePath("sheet.png")));
    }

    void anAsepriteSheetHasItsTrimmingTimesAndTags()
    {
        const Picture picture(atlas(
            "{'frames': {"
            "'z 0': {'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 1}, 'spriteSourceSize': {'x': 1, 'y': 1}, "
            "'sourceSize': {'w': 3, 'h': 2}, 'duration': 100},"
            "'z 1': {'frame': {'x': 0, 'y': 1, 'w': 1, 'h': 1}, 'spriteSourceSize': {'x': 0, 'y': 0}, "
            "'sourceSize': {'w': 3, 'h': 2}, 'duration': 300},"
            "'z 2': {'frame': {'x': 0, 'y': 0, 'w': 3, 'h': 2}, 'duration': 50}},"
            "'meta': {'app': 'https://www.aseprite.org/', 'image': 'C:\\\\art\\\\sheet.png', 'frameTags': ["
            "{'name': 'walk', 'from': 0, 'to': 2, 'direction': 'pingpong'}, {'name': 'back', 'from': 1, "
            "'to': 2, 'direction': 'reverse'}]}}"));
        QCOMPARE(picture.fault(), "");
        QCOMPARE(framesOf(picture), QStringList({"... .rg", "b.. ...", "rgr bbb"}));
        QCOMPARE((std::vector{picture.frameAt(0.09), picture.frameAt(0.1), picture.frameAt(0.41),
                              picture.frameAt(0.45)}),
                 (std::vector{0, 1, 2, 0}));
        QCOMPARE(picture.contents().tags.at(0).frames, (std::vector{0, 1, 2, 1}));
        QCOMPARE(picture.contents().tags.at(1).name, "back");
        QCOMPARE(picture.contents().tags.at(1).frames, (std::vector{2, 1}));
        QVERIFY(picture.contents().isPixelArt);
    }

    void aTexturePackerFrameIsTurnedUpright()
    {
        const QByteArray frames =
            "[{'filename': 'a', 'rotated': true, 'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 2}}]";
        QCOMPARE(framesOf(Picture(atlas("{'frames': " + frames + ", 'meta': {'image': 'sheet.png'}}"))),
                 QStringList("g r"));
        QCOMPARE(framesOf(Picture(atlas("{'textures': [{'image': 'sheet.png', 'frames': " + frames + "}]}"))),
                 QStringList("g r"));
    }

    void aPackersFramesPlayInTheOrderOfTheirNumbers()
    {
        const Picture picture(atlas("{'meta': {'image': 'sheet.png'}, 'animations': {'last': ['a10']}, "
                                    "'frames': {'a1': {'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}},"
                                    "'a10': {'frame': {'x': 0, 'y': 1, 'w': 1, 'h': 1}}, 'a2': {'frame': "
                                    "{'x': 1, 'y': 0, 'w': 1, 'h': 1}}}}"));
        QCOMPARE(framesOf(picture), QStringList({"r", "g", "b"}));
        QCOMPARE(picture.contents().tags.at(0).frames, std::vector{2});
    }

    void aBadAtlasSaysWhy_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("on line 2 of it") << QByteArray("{\n'frames': ,}");
        QTest::newRow("it is not a sprite sheet's atlas") << QByteArray("{'v': '5.7.0', 'layers': []}");
        QTest::newRow("its image \"gone.png\" is missing")
            << QByteArray("{'frames': [], 'meta': {'image': 'gone.png'}}");
        QTest::newRow("its image \"atlas.png\" is missing") << QByteArray("{'frames': []}");
        const QByteArray start =
            "{'meta': {'image': 'sheet.png'}, 'frames': {'a': {'frame': {'x': 2, 'y': 0, 'h': 1";
        QTest::newRow("the frame \"a\" lies outside its image") << start + ", 'w': 2}}}}";
        QTest::newRow("\"a\" has no usable \"w\"") << start + "}}}}";
    }

    void aBadAtlasSaysWhy()
    {
        QFETCH(const QByteArray, text);
        const QString fault = Picture(atlas(text)).fault();
        QVERIFY2(fault.contains(QTest::currentDataTag()), qPrintable(fault));
    }

    void anApngsFramesBuildOnOneAnother()
    {
        const auto control = [](int x, int width, const char* disposalAndBlend) {
            return pngChunk("fcTL", bigEndian({0, width, 1, x, 0}) + QByteArray::fromHex("00010004")
                                        + QByteArray::fromHex(disposalAndBlend));
        };
        const auto dot = [](QRgb color) { return pngChunk("fdAT", bigEndian({0}) + pngRows({1, 1}, color)); };
        const Picture picture(
            saved("moving.png", pngStart({3, 1}) + pngChunk("acTL", bigEndian({5, 0})) + control(0, 3, "0000")
                                    + pngChunk("IDAT", pngRows({3, 1}, red)) + control(0, 1, "0200")
                                    + dot(green) + control(1, 1, "0100") + dot(blue) + control(0, 1, "0001")
                                    + dot(0) + control(2, 1, "0000") + dot(0) + pngChunk("IEND", {})));
        QCOMPARE(framesOf(picture), QStringList({"rrr", "grr", "rbr", "r.r", "r.."}));
        QCOMPARE(picture.duration(), 1.25);
    }

    void anAnimationPastTheLimitIsItsFirstFrame()
    {
        const Picture picture(saved("long.png", pngStart({1, 1}) + pngChunk("acTL", bigEndian({100'000, 0}))
                                                    + pngChunk("IDAT", pngRows({1, 1}, red))
                                                    + pngChunk("IEND", {})));
        QCOMPARE(framesOf(picture), QStringList("r"));
        QVERIFY(picture.contents().notes.at(0).endsWith("only the first is shown"));
    }

    void aDeepPngHasItsClearColour()
    {
        const QByteArray clear = QByteArray::fromHex("ffff00000001");
        const Picture picture(
            saved("deep.png", pngStart({3, 1}, "1002") + pngChunk("tRNS", clear)
                                  + pngChunk("IDAT", qCompress(QByteArray::fromHex("00 ffff00000000") + clear
                                                               + QByteArray::fromHex("00000000ffff"))
                                                         .mid(4))
                                  + pngChunk("IEND", {})));
        QCOMPARE(framesOf(picture), QStringList("r.b"));
    }

    void aPngsGammaIsApplied()
    {
        const auto greyWith = [this](int gamma) {
            return qRed(
                frameOf(Picture(saved("gamma.png", pngStart({1, 1}) + pngChunk("gAMA", bigEndian({gamma}))
                                                       + pngChunk("IDAT", pngRows({1, 1}, 0xff404040))
                                                       + pngChunk("IEND", {}))))
                    .pixel(0, 0));
        };
        COMPARE_NEAR(greyWith(100'000), 137, 1);
        QCOMPARE(greyWith(45'455), 0x40);
        QCOMPARE(greyWith(45'000), 0x40);
    }

    void anSvgLoadsOnlyFromItsOwnFolder()
    {
        QVERIFY(QDir(m_folder.path()).mkpath("inner"));
        QVERIFY(filled({1, 1}, green).save(m_folder.filePath("inner/dot.png"))
                && filled({1, 1}, red).save(m_folder.filePath("dot.png")));
        for (const QByteArray& outside :
             {QByteArray("../dot.png"), QUrl::fromLocalFile(m_folder.filePath("dot.png")).toEncoded()}) {
            const Picture picture(svg("<image width='1' height='1' xlink:href='dot.png'/><image x='1' "
                                      "width='1' height='1' xlink:href='"
                                          + outside + "'/>",
                                      "inner/art.svg"));
            QCOMPARE(framesOf(picture), QStringList("g."));
            QVERIFY(picture.contents().notes.at(0).contains(outside + "\", which is left out"));
        }
    }

    void whatLibrsvgLacksIsNamed()
    {
        QVERIFY(Picture(svg("<rect width='2' height='1' style='fill: var(--brand)'/>"))
                    .contents()
                    .notes.at(0)
                    .contains("\"var()\""));
        QVERIFY(
            Picture(svg("<style>@keyframes spin {}</style>")).contents().notes.at(0).contains("held still"));
        for (const char* inner : {"<filter><feDropShadow/></filter>", "<path pathLength='1'/>",
                                  "<g style='translate: 1px'/>", "<g clip-path='inset(1px)'/>"})
            QVERIFY2(Picture(svg(inner)).contents().notes.size() == 1, inner);
        QCOMPARE(Picture(saved("styled.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 4' "
                                             "style='max-width: 9px; width: 64px'/>"))
                     .size(),
                 QSizeF(64, 32));
        QCOMPARE(Picture(svg("<rect width='2' height='1'/>")).contents().notes, QStringList());
        QVERIFY(Picture(svg("<g>")).fault().startsWith("it is not a valid SVG file"));
    }

    void anSvgThatWouldTakeHoursIsStopped()
    {
        const Picture picture(saved(
            "slow.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='4000' height='4000'><filter id='f'>"
                            + QByteArray("<feTurbulence baseFrequency='0.1' numOctaves='9'/>").repeated(1000)
                            + "</filter><rect width='4000' height='4000' filter='url(\043f)'/></svg>"));
        QVERIFY2(picture.isPastLimit() && picture.fault().contains("longer to draw than the limit"),
                 qPrintable(picture.fault()));
    }

    void aFileIsReadAgainOnlyOnceItOrItsSheetChanges()
    {
        QVERIFY(filled({1, 1}, red).save(m_folder.filePath("changing.png")));
        const QString file = atlas(
            "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}}], 'meta': {'image': 'changing.png'}}");
        const auto first = Picture::of(file);
        QVERIFY(Picture::of(file) == first);
        QVERIFY(filled({300, 300}, green).save(m_folder.filePath("changing.png")));
        QCOMPARE(framesOf(*Picture::of(file)), QStringList("g"));
    }
};

EPICYCLE_SUITE(ImageFilesTest)

} // namespace
} // namespace epicycle::testing

#include "image_files_test.moc"
