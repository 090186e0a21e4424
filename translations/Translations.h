#pragma once

#include <QStringList>

namespace netloupe {

/// The environment variable that names a language for either program.
constexpr const char* languageVariable = "NETLOUPE_LANGUAGE";
/// The setting that holds the window's language; empty for the system's.
constexpr const char* languageSetting = "language";

/// The codes of the catalogues, such as `de`, with English first.
QStringList languages();

/// The first of `wanted`, such as `de-AT` or `ko_KR`, that has a catalogue; else English.
QString firstKnownLanguage(const QStringList& wanted);

/// Replaces the catalogues in use, ours and Qt's, and keeps C libraries to a decimal point. Widgets that exist
/// keep their texts. The application object must exist.
void installTranslations(const QString& language = "en");

} // namespace netloupe
