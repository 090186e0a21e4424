#include "io/formats/tflite/Operators.h"

#include "io/formats/tflite/Schemas.h"
#include "io/formats/tflite/operators.tsv.h"

namespace netloupe {
namespace {

const FlatType* optionsNamed(const FlatSchema& schema, QString stem)
{
    const QString name = stem.remove('_') + "Options";
    for (const char* options : {"BuiltinOptions", "BuiltinOptions2"}) {
        for (const auto& [tag, member] : schema.enumeration(options).members) {
            if (member.name.compare(name, Qt::CaseInsensitive) == 0)
                return member.table;
        }
    }
    return nullptr;
}

std::int64_t builtinNumber(const FlatTable& code, Flavour format)
{
    constexpr int seeWideField = 127;
    const std::int64_t narrow = code.integer("deprecated_builtin_code");
    const std::int64_t wide = code.integer("builtin_code");
    // circle's own operators are negative, and its old files lack the wide field, which then reads as 0.
    if (format == Flavour::Circle && narrow != seeWideField && narrow != 0)
        return narrow;
    return format == Flavour::Circle ? wide : std::max(narrow, wide);
}

} // namespace

const OperatorTable& builtinOperatorTable()
{
    static const OperatorTable table(embedded::tflite_operators_tsv);
    return table;
}

OperatorCode readOperatorCode(const FlatTable& code, Flavour format)
{
    return builtinOperatorCode(builtinNumber(code, format), format, code);
}

OperatorCode builtinOperatorCode(std::int64_t number, Flavour format, const FlatTable& code)
{
    const FlatSchema& schema = schemaOf(format);

    const FlatEnum::Member* builtin = schema.enumeration("BuiltinOperator").find(number);
    const QString name = builtin ? builtin->name : "BUILTIN_" + QString::number(number);
    const bool isCustom = name == "CUSTOM";
    Operator op =
        isCustom ? Operator{code.has("custom_code") ? code.text("custom_code") : name, OperatorFamily::Custom}
                 : builtinOperatorTable().operatorNamed(name);
    op.version = code ? int(code.integer("version")) : 1;
    const QString stem = builtinOperatorTable().traitOf(name, "options");
    const FlatType* options = isCustom ? nullptr : optionsNamed(schema, stem.isEmpty() ? name : stem);
    return {std::make_shared<const Operator>(std::move(op)), options, builtin == nullptr};
}

} // namespace netloupe
