#include "model/items/DistinctName.h"

#include <algorithm>
#include <vector>

namespace netloupe {
namespace {

std::vector<QStringView> wordsOf(QStringView name)
{
    constexpr std::size_t maxWords = 48;
    std::vector<QStringView> words;
    for (qsizetype start = 0, end = 0; start < name.size() && words.size() < maxWords; start = end + 1) {
        for (end = start; end < name.size() && !QStringView(u"/;_.").contains(name[end]);)
            ++end;
        if (end > start)
            words.push_back(name.sliced(start, end - start));
    }
    return words;
}

/// A number means something only with the word before it.
std::vector<QStringView> meaningsOf(std::vector<QStringView> words)
{
    for (std::size_t i = words.size(); i-- > 1;) {
        if (words[i].front().isDigit())
            words[i] = {words[i - 1].begin(), words[i].end()};
    }
    return words;
}

struct NameWord {
    QStringView text;
    QStringView meaning;
    /// How many of the neighbours have it too.
    qsizetype shared = 0;
    bool isNeeded = false;
    bool isDropped = false;
};

using Meanings = std::vector<QStringView>;

bool hasMeaning(const Meanings& meanings, const NameWord& word)
{
    return std::ranges::find(meanings, word.meaning) != meanings.end();
}

/// For each neighbour, the most alike first, a word that it lacks.
void markNeededWords(std::vector<NameWord>& words, std::vector<Meanings> neighbours)
{
    std::ranges::stable_sort(neighbours, std::greater(), [&](const Meanings& other) {
        return std::ranges::count_if(words, [&](const NameWord& word) { return hasMeaning(other, word); });
    });
    for (const Meanings& other : neighbours) {
        const auto differs = [&](const NameWord& word) { return !hasMeaning(other, word); };
        if (std::ranges::any_of(words, [&](const NameWord& word) { return word.isNeeded && differs(word); }))
            continue;
        const auto first = std::ranges::find_if(words, differs);
        if (first == words.end())
            continue;
        // A short ending, such as `bias`, says what the thing is.
        const bool prefersLast = differs(words.back()) && words.back().text.size() < first->text.size();
        (prefersLast ? words.back() : *first).isNeeded = true;
    }
}

/// With `…` for what is dropped, and for what a word has beyond `letters`.
QString joinedWords(const std::vector<NameWord>& words, qsizetype letters)
{
    constexpr QChar gap(0x2026);
    QString text;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const NameWord& word = words[i];
        const bool isCut = word.text.size() > letters + 1 && !word.text.front().isDigit();
        if (!word.isDropped && i > 0 && !text.endsWith(gap))
            text += QStringView(words[i - 1].text.end(), word.text.begin());
        if (!word.isDropped)
            text += isCut ? word.text.left(letters) : word.text;
        if ((word.isDropped || isCut) && !text.endsWith(gap))
            text += gap;
    }
    return text;
}

} // namespace

QString distinctName(const QString& name, const QStringList& neighbours,
                     const std::function<bool(const QString&)>& fits)
{
    if (fits(name) || (!name.contains('/') && name.count('.') < 2))
        return name;
    // After the first `;` come the names of fused operators, which matter only if the rest is the same.
    const auto headOf = [](QStringView text) { return text.left(text.indexOf(';')); };
    const bool sharesHead =
        std::ranges::any_of(neighbours, [&](const QString& other) { return headOf(other) == headOf(name); });
    std::vector<Meanings> others;
    for (const QString& other : neighbours)
        others.push_back(meaningsOf(wordsOf(sharesHead ? QStringView(other) : headOf(other))));
    const std::vector<QStringView> texts = wordsOf(sharesHead ? QStringView(name) : headOf(name));
    const Meanings meanings = meaningsOf(texts);
    std::vector<NameWord> words;
    for (std::size_t i = 0; i < texts.size(); ++i) {
        NameWord& word = words.emplace_back(NameWord{texts[i], meanings[i]});
        // A word says nothing new the second time.
        const bool isRepeated = std::ranges::find(meanings, word.meaning) - meanings.begin() < qsizetype(i);
        word.shared =
            isRepeated ? neighbours.size() + 1 : std::ranges::count_if(others, [&](const Meanings& other) {
                return hasMeaning(other, word);
            });
    }
    if (words.empty())
        return name;
    markNeededWords(words, std::move(others));

    const auto isCommon = [&](const NameWord* word) { return 2 * word->shared > neighbours.size(); };
    // The first rare number is the layer's, which tells it from names that are not among the neighbours.
    const auto layer = std::ranges::find_if(
        words, [&](const NameWord& word) { return word.text.front().isDigit() && !isCommon(&word); });
    if (layer != words.end())
        layer->isNeeded = true;
    std::vector<NameWord*> dropOrder;
    for (NameWord& word : words) {
        if (!word.isNeeded)
            dropOrder.push_back(&word);
    }
    // Numbers are short and tell layers apart, so they go last.
    std::ranges::stable_sort(dropOrder, std::greater(), [&](const NameWord* word) {
        return std::pair(!word->text.front().isDigit() || isCommon(word), word->shared);
    });
    if (dropOrder.size() == words.size())
        dropOrder.pop_back();

    qsizetype letters = name.size();
    const auto isShortEnough = [&] { return fits(joinedWords(words, letters)); };
    auto next = dropOrder.begin();
    for (; next != dropOrder.end() && !isShortEnough(); ++next)
        (*next)->isDropped = true;
    constexpr qsizetype mostCutLetters = 24;
    constexpr qsizetype fewestLetters = 3;
    while (letters > fewestLetters && !isShortEnough())
        letters = std::min(letters - 1, mostCutLetters);
    // The last word to go may have been a long one, and left room for shorter ones.
    while (next != dropOrder.begin()) {
        (*--next)->isDropped = false;
        (*next)->isDropped = !isShortEnough();
    }
    return joinedWords(words, letters);
}

} // namespace netloupe
