#include "export/baking/source_text.h"

#include "model/text.h"
#include "render/qt_conversions.h"

#include <QFile>
#include <QRegularExpression>

namespace epicycle {
namespace {

constexpr qsizetype longestName = 40;
constexpr qsizetype lineWidth = 110;

/// `alsoEscaped` is a printable character that the language cannot hold as it is.
QString quoted(const auto& units, char alsoEscaped, const char* escapeFormat)
{
    QString literal = "\"";
    for (const auto unit : units) {
        const unsigned code = static_cast<std::make_unsigned_t<decltype(unit)>>(unit);
        if (code == '"' || code == '\\')
            literal += '\\';
        if (code < ' ' || code > '~' || code == static_cast<unsigned>(alsoEscaped))
            literal += QString::asprintf(escapeFormat, code);
        else
            literal += QChar(code);
    }
    return literal + '"';
}

/// Accents are dropped, and a letter of another script is spelled by its number.
QStringList wordsOf(const QString& text)
{
    QString plain;
    for (const char32_t code :
         text.left(4 * longestName).normalized(QString::NormalizationForm_KD).toUcs4()) {
        if (QChar::isLetterOrNumber(code))
            plain += code < 0x80 ? QString(QChar(code)) : QString::asprintf(" U%04X ", unsigned{code});
        else if (!QChar::isMark(code))
            plain += ' ';
    }
    return plain.simplified().left(longestName).split(' ', Qt::SkipEmptyParts);
}

} // namespace

// "</script>" would end the code in a web page.
QString javaScriptString(const QString& text)
{
    return quoted(text.toStdU16String(), '<', "\\u%04x");
}

// Before C++17, "??/" is a backslash.
QString cppString(const QString& text)
{
    return quoted(text.toUtf8(), '?', "\\%03o");
}

// SRB2's Lua gives "$" a meaning of its own.
QString luaString(const QString& text)
{
    return quoted(text.toUtf8(), '$', "\\%03u");
}

QString pascalCase(const QString& text, const QString& fallback)
{
    QString name;
    for (const QString& word : wordsOf(text))
        name += word.front().toUpper() + word.sliced(1);
    return name.isEmpty() ? fallback : name;
}

QString upperSnakeCase(const QString& text, const QString& fallback)
{
    const QString name = wordsOf(text).join('_').toUpper();
    return name.isEmpty() ? fallback : name;
}

QString variableName(const QString& nodeName, const QString& word)
{
    const QString name = pascalCase(nodeName, "Unnamed");
    return (name.front().isDigit() ? "the" + name : name.front().toLower() + name.sliced(1)) + word;
}

QString Identifiers::claim(const QString& wanted)
{
    QString name = wanted;
    while (m_taken.contains(name))
        name = wanted + '_' + QString::number(++m_lastNumber[wanted] + 1);
    m_taken.insert(name);
    return name;
}

QString numberText(double number, int decimals)
{
    const QString text = toQt(roundedText(number, decimals));
    return text == "-0" ? "0" : text;
}

QString wrappedList(const QStringList& items, qsizetype column, const QString& indent)
{
    QString text;
    for (const QString& item : items) {
        if (!text.isEmpty()) {
            const bool fits = column + item.size() + 2 < lineWidth;
            text += fits ? ", " : ",\n" + indent;
            column = fits ? column + 2 : indent.size() + 3 * indent.count('\t');
        }
        text += item;
        column += item.size();
    }
    return text;
}

QString engineSource(const QString& path)
{
    QFile file(":/engines/" + path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("The program was built without %s", qPrintable(file.fileName()));
    return QString::fromUtf8(file.readAll());
}

QString filledIn(const QString& path, const QHash<QString, QString>& values)
{
    static const QRegularExpression placeholder("@([A-Z0-9_]+)@");
    const QString source = engineSource(path);
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(source)) {
        text += source.sliced(copied, match.capturedStart() - copied) + values.value(match.captured(1));
        copied = match.capturedEnd();
    }
    return text + source.sliced(copied);
}

} // namespace epicycle
