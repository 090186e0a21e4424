#include "io/formats/popef/library/Wording.h"

#include <atomic>

namespace popef {
namespace {

std::atomic<Translator> chosenTranslator;

} // namespace

void setTranslator(Translator translator)
{
    chosenTranslator = translator;
}

std::string Tr::tr(const char* english)
{
    const Translator translator = chosenTranslator;
    return translator ? translator(english) : english;
}

Exception failure(const std::string& pattern, std::initializer_list<std::string> arguments)
{
    std::string message;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto index = std::size_t(pattern[at + 1] - '1');
        if (pattern[at] == '%' && index < arguments.size()) {
            message += std::data(arguments)[index];
            ++at;
        } else {
            message += pattern[at];
        }
    }
    return Exception(message);
}

} // namespace popef
