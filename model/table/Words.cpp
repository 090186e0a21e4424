#include "model/table/Words.h"

#include <QRegularExpression>

#include <array>
#include <cmath>

namespace netloupe {

QString foldedWord(const QString& word)
{
    return word.normalized(QString::NormalizationForm_KC).toCaseFolded().replace('_', ' ').simplified();
}

std::optional<std::int64_t> indexInWord(const QString& word)
{
    bool isNumber = false;
    const double number = foldedWord(word).replace(',', '.').toDouble(&isNumber);
    return isNumber && number == std::trunc(number) && std::abs(number) < 1e9
               ? std::optional(std::int64_t(number))
               : std::nullopt;
}

Heading headingOf(const QString& word)
{
    using Pattern = std::pair<Heading, QRegularExpression>;
    static const std::array patterns{
        Pattern(Heading::Name, "^(?:display|class|label|category)? ?names?$"),
        Pattern(Heading::Class,
                "^(?:class(?:es)?|labels?|targets?|category|categories|y|klasse) ?(?:id|idx|index)?$"),
        Pattern(Heading::TrueClass, "^(?:y true|truth|(?:true|ground ?truth|gt|actual|expected) "
                                    "?(?:class|label|target|category|y)? ?(?:id|idx|index|name)?)$"),
        Pattern(Heading::Index, "^(?:id|idx|index|unnamed: 0)$"),
        Pattern(Heading::File, "^(?:(?:file|image|img|picture) ?(?:name|path|id)?|path)$")};
    const QString folded = foldedWord(word.left(60));
    for (const auto& [heading, pattern] : patterns) {
        if (folded != "true" && folded.contains(pattern))
            return heading;
    }
    return Heading::Unknown;
}

bool isWordForTotals(const QString& word)
{
    static const QRegularExpression totals("^(?:(?:grand )?totals?|sum|summe|gesamt|합계):?$",
                                           QRegularExpression::CaseInsensitiveOption);
    return word.contains(totals);
}

} // namespace netloupe
