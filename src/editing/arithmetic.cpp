#include "editing/arithmetic.h"

#include <QRegularExpression>

#include <cmath>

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
        for (double value = factor();;) {
            if (take(u"*×"))
                value *= factor();
            else if (take(u"/÷"))
                value /= factor();
            else
                return value;
        }
    }

    double factor()
    {
        if (take(u"-−"))
            return -factor();
        if (take(u"+"))
            return factor();
        if (take(u"(")) {
            const double value = sum();
            return take(u")") ? value : qQNaN();
        }
        static const QRegularExpression number(R"(^(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?)");
        QString digits = number.match(m_rest.toString()).captured();
        m_rest = m_rest.mid(digits.size());
        bool isNumber = false;
        const double value = digits.replace(',', '.').toDouble(&isNumber);
        return isNumber ? value : qQNaN();
    }

    QStringView m_rest;
};

} // namespace

std::optional<double> evaluateArithmetic(const QString& typed)
{
    constexpr int longest = 200; // Bounds the parser's recursion.
    static const QRegularExpression unit(R"((px|s|°|%|×|x)\s*$)");
    const QString text = QString(typed).remove(unit);
    const double value = text.size() <= longest ? Parser(text).whole() : qQNaN();
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace epicycle
