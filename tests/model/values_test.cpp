#include "model/action.h"
#include "model/text.h"
#include "support/projects.h"
#include "support/suite.h"

namespace epicycle::testing {
namespace {

class ValuesTest : public QObject {
    Q_OBJECT

private slots:
    void everyEaseRunsFromZeroToOne()
    {
        for (const std::string_view name : Ease::names()) {
            const Ease ease = Ease::named(name).value();
            QVERIFY(ease.name() == name);
            QCOMPARE(ease(0), 0.0);
            QCOMPARE(ease(1), 1.0);
            if (ease.family != Ease::Family::Rate)
                COMPARE_NEAR(ease.mirrored()(0.3), 1 - ease(0.7), 1e-12);
        }
    }

    void aBezierIsSolvedWhereItIsFlat()
    {
        const Ease steep{.family = Ease::Family::Bezier, .bezier = {0, 1, 0, 1}};
        // Here x = s³ and y = 1 - (1 - s)³.
        COMPARE_NEAR(steep(0.001), 1 - std::pow(0.9, 3), 1e-9);
    }

    void theGamesAngleStepsAreExact()
    {
        QCOMPARE(srb2::angleOfFixedDegrees(srb2::fracUnit), 11930624U);
        QCOMPARE(srb2::angleOfFixedDegrees(10 * srb2::fracUnit), 119304960U);
        QCOMPARE(srb2::angleOfFixedDegrees(5461), 994304U);
        QCOMPARE(srb2::angleOfFixedDegrees(-5461), 0U - 994304U);
        QCOMPARE(srb2::angleOfFixedDegrees(std::numeric_limits<int>::min()), 0U);
        QCOMPARE(srb2::angleOfFixedDegrees(-720 * srb2::fracUnit), 256U);
        QCOMPARE(srb2::angleOfFixedDegrees(9 * 360 * srb2::fracUnit), 0U - 9 * 128U);
        QCOMPARE(srb2::angleOfFixedDegrees(360 * srb2::fracUnit - 2), 0U - 238U);
    }

    void speedsAreReadAsModdersWriteThem()
    {
        const std::vector<std::pair<const char*, int>> cases{
            {"10*FRACUNIT", 655360}, {"-2*FU", -131072}, {"FRACUNIT/12", 5461},
            {"-FRACUNIT/12", -5461}, {"10<<16", 655360}, {"1 + 1 << FRACBITS", 131072},
            {"3*(FU/2)", 98304},     {"0x10000", 65536}, {"-2147483648", std::numeric_limits<int>::min()}};
        for (const auto& [text, fixed] : cases)
            QCOMPARE(std::get<Speed>(Speed::parse(text)).fixed, fixed);
    }

    void aWholeRadiusIsWrittenWithFracunit()
    {
        QVERIFY(Speed::ofRadius(120).text() == "10*FRACUNIT");
        QVERIFY(Speed::ofRadius(167).text() == "167*FRACUNIT/12");
        QVERIFY(Speed::ofRadius(-1).text() == "-FRACUNIT/12");
        QVERIFY(Speed::ofRadius(1.5).text() == "8192");
        for (const int fixed : {32767, 32768, 32769, -912042, -912043})
            QCOMPARE(Speed::ofDegreesPerTic(Speed{fixed}.degreesPerTic()).fixed, fixed);
        for (int radius = -40'000; radius <= 40'000; radius += 37) {
            const Speed speed = Speed::ofRadius(radius);
            QVERIFY(std::get<Speed>(Speed::parse(speed.text())) == speed);
            COMPARE_NEAR(speed.radius(), 1.0 * radius, 2e-4);
        }
    }

    void aTurnIsWrittenAsAFraction()
    {
        QVERIFY(Speed::ofTurn(360, 140).text() == "18*FRACUNIT/7");
        QVERIFY(Speed::ofTurn(360, 36).text() == "10*FRACUNIT");
        QVERIFY(Speed::ofTurn(36000, 3571).text() == "10*FRACUNIT+290*FRACUNIT/3571");
        QVERIFY(Speed::ofTurn(-36000, 3571).text() == "-10*FRACUNIT-290*FRACUNIT/3571");
        COMPARE_NEAR(Speed::ofTurn(-36000, 3571).degreesPerTic(), -36000.0 / 3571, 2e-5);
    }

    void aBadSpeedSaysWhy()
    {
        const std::vector<std::pair<const char*, const char*>> cases{
            {"1.5*FU", "whole numbers"},      {"FU/0", "zero"},   {"FU*FU", "32 bits"},
            {"2147483648", "32 bits"},        {"1<<40", "shift"}, {"(1", "bracket"},
            {"FRACUNT", "expected a number"}, {"", "at the end"}, {"2 FU", "unexpected"}};
        for (const auto& [text, cause] : cases)
            QVERIFY2(std::get<std::string>(Speed::parse(text)).find(cause) != std::string::npos, text);
    }

    void theOneOffFormsTurnClockwise()
    {
        QVERIFY(rotatePoint({10, 5}, {0, 5}, 90) == (Vec2{0, -5}));
        const Pose pose = rotateAroundPoint({.position = {10, 0}, .rotation = 30}, {}, 180);
        QVERIFY(pose.position == (Vec2{-10, 0}));
        QCOMPARE(pose.rotation, 180.0);
    }

    void coloursAreInCssOrder()
    {
        QVERIFY(Color::parse("#11223344") == (Color{0x11, 0x22, 0x33, 0x44}));
        QVERIFY(Color::parse("#AABBCCff").value().text() == "#aabbcc");
        for (const char* text : {"#123", "112233", "#11223g", "#-1+2 3", ""})
            QVERIFY(!Color::parse(text));
    }

    void numbersAreWrittenShortAndExact()
    {
        for (const double number : {0.1, 1.0 / 3, 1e-300, 123456789.125, -1e300})
            QVERIFY(parseNumber(exactText(number)) == number);
        for (const char* text : {"", "1e", " 1", "1 ", "1,5", "1-2", "0x10", "inf", "1e999"})
            QVERIFY2(!parseNumber(text), text);
        QVERIFY(exactText(100000) == "100000");
        QVERIFY(exactText(-0.0) == "0");
    }
};

EPICYCLE_SUITE(ValuesTest)

} // namespace
} // namespace epicycle::testing

#include "values_test.moc"
