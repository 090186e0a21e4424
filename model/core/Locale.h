#pragma once

#include <QString>

#include <cstdint>

// Numbers have a decimal point everywhere. This is all that the default QLocale changes, and the command line
// sets that to English.
namespace netloupe {

bool usesDecimalComma();

/// `1,234,567`, with narrow spaces where a comma or a point would be taken for a decimal mark.
QString groupedCount(std::int64_t count);

/// For a typed list of real numbers: fails at `0,5` if the user may mean a half rather than two values.
void refuseDecimalComma(const QString& list);

/// While one exists, `Tr::tr` gives its thread the source texts, for files that scripts read.
class Untranslated {
public:
    Untranslated();
    ~Untranslated();
    Q_DISABLE_COPY_MOVE(Untranslated)

    static bool isActive();
};

} // namespace netloupe
