#include "editing/arithmetic.h"

#include "model/math/geometry.h"
#include "model/srb2/srb2_math.h"

#include <QRegularExpression>

#include <cmath>
#include <numbers>

namespace epicycle {
namespace {

/// A mistake anywhere makes the value NaN.
class Parser {
public:
    explicit Parser(QStringView text)
        : m_rest(text)
    {
    }

    double whole()
    {
        const double value = sum();
        return m_rest.trimmed().isEmpty() ? value : qQNaN();
    }

private:
    bool take(QStringView symbols)
    {
        m_rest = m_rest.trimmed();
        if (m_rest.isEmpty() || !symbols.contains(m_rest.front()))
            return false;
        m_rest = m_rest.mid(1);
        return true;
    }

    bool takeWord(QStringView word)
    {
        m_rest = m_rest.trimmed();
        const bool isThere = m_rest.startsWith(word, Qt::CaseInsensitive);
        m_rest = m_rest.mid(isThere ? word.size() : 0);
        return isThere;
    }

    double bracketed()
    {
        const double value = take(u"(") ? sum() : qQNaN();
        return take(u")") ? value : qQNaN();
    }

    // Angles are in degrees everywhere, but nobody who types sin(pi/2) means that.
    double degrees()
    {
        const int before = m_piCount;
        const double angle = bracketed();
        return std::exchange(m_piCount, before) > before ? toDegrees(angle) : angle;
    }

    double sum()
    {
        for (double value = product();;) {
            if (take(u"+"))
                value += product();
            else if (take(u"-−"))
                value -= product();
            else
                return value;
        }
    }

    double product()
    {
        bool hasUnit = false;
        for (double value = factor();;) {
            if (const auto perSecond = takeTimeUnit())
                value = std::exchange(hasUnit, true) ? qQNaN() : value / *perSecond;
            if (take(u"*×"))
                value *= factor();
            else if (take(u"/÷"))
                value /= factor();
            else
                return value;
        }
    }

    /// How many of it make a second. A product has one unit, for all before it: "70/2 tics" is 35 tics.
    std::optional<double> takeTimeUnit()
    {
        if (takeWord(u"tics") || takeWord(u"tic"))
            return srb2::ticsPerSecond;
        if (takeWord(u"ms"))
            return 1000;
        return takeWord(u"s") ? std::optional(1.0) : std::nullopt;
    }

    double factor()
    {
        if (take(u"-−"))
            return -factor();
        if (take(u"+"))
            return factor();
        if (m_rest.startsWith('('))
            return bracketed();
        if (takeWord(u"sin"))
            return direction(-degrees()).y;
        if (takeWord(u"cos"))
            return direction(degrees()).x;
        if (takeWord(u"sqrt"))
            return std::sqrt(bracketed());
        if (takeWord(u"pi") || take(u"π")) {
            ++m_piCount;
            return std::numbers::pi;
        }
        static const QRegularExpression number(R"(^(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?)");
        QString digits = number.match(m_rest.toString()).captured();
        m_rest = m_rest.mid(digits.size());
        bool isNumber = false;
        const double value = digits.replace(',', '.').toDouble(&isNumber);
        take(u"°");
        return isNumber ? value : qQNaN();
    }

    QStringView m_rest;
    int m_piCount = 0;
};

} // namespace

std::optional<double> evaluateArithmetic(const QString& typed)
{
    constexpr int longest = 200; // Bounds the parser's recursion.
    static const QRegularExpression unit(R"((px/s²?|°/s|s/turn|fps|a second|px|°|%|×|x)\s*$)");
    const QString text = QString(typed).remove(unit);
    const double value = text.size() <= longest ? Parser(text).whole() : qQNaN();
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace epicycle
