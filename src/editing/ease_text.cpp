#include "editing/ease_text.h"

#include "editing/wording.h"

#include <QHash>
#include <QRegularExpression>

namespace epicycle {

QString bezierText(const std::array<double, 4>& handles)
{
    QStringList numbers;
    for (const double number : handles)
        numbers << Wording::number(number, 3);
    return numbers.join(", ");
}

std::optional<Ease> parseEase(const QString& text)
{
    static const QHash<QString, QString> cssNames{{"ease", "0.25 0.1 0.25 1"},
                                                  {"ease-in", "0.42 0 1 1"},
                                                  {"ease-out", "0 0 0.58 1"},
                                                  {"ease-in-out", "0.42 0 0.58 1"}};
    static const QRegularExpression wrapping(R"(^cubic-bezier\s*\(|^\[|[)\]];?$)",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression separator(R"([\s,]+)");
    const QString typed = text.trimmed();
    if (auto named = Ease::named(typed.toStdString()))
        return named;
    const QStringList numbers =
        cssNames.value(typed, typed).remove(wrapping).split(separator, Qt::SkipEmptyParts);
    Ease ease{.family = Ease::Family::Bezier};
    bool isValid = numbers.size() == std::ssize(ease.bezier);
    for (qsizetype i = 0; isValid && i < numbers.size(); ++i)
        ease.bezier.at(i) = numbers[i].toDouble(&isValid);
    return isValid ? std::optional(ease) : std::nullopt;
}

} // namespace epicycle
