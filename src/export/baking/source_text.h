#pragma once

#include <QHash>
#include <QSet>
#include <QStringList>

// Text for generated code. All of it is ASCII, so it reads the same whatever encoding a compiler assumes.
namespace epicycle {

/// A user's text as a string literal. It is one line that ends in a quote, so it is safe in a line comment
/// too.
QString javaScriptString(const QString& text);
QString cppString(const QString& text);
QString luaString(const QString& text);

/// The letters and digits of a user's text as "BossMace" or "BOSS_MACE", or else those of `fallback`. Either
/// may begin with a digit or be a keyword, so a caller adds a word of its own.
QString pascalCase(const QString& text, const QString& fallback);
QString upperSnakeCase(const QString& text, const QString& fallback);

/// An identifier such as "bossAngle", from a node's name and a capitalised word.
QString variableName(const QString& nodeName, const QString& word);

/// Hands out each identifier once, by numbering those that come again.
class Identifiers {
public:
    QString claim(const QString& wanted);

private:
    QSet<QString> m_taken;
    QHash<QString, int> m_lastNumber;
};

QString numberText(double number, int decimals = 6);

/// Joins items with commas, over as many indented lines as they need. `column` is where the first one starts.
QString wrappedList(const QStringList& items, qsizetype column, const QString& indent);

/// A file of resources/engines.
QString engineSource(const QString& path);

/// Such a file, with each @KEY@ in it replaced. The values are not searched for more.
QString filledIn(const QString& path, const QHash<QString, QString>& values);

} // namespace epicycle
