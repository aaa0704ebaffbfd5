"""The calling conventions that have a keyword. Any other is written `cc N`."""

from llparse.spec.releases import Feature, table_row


@table_row
class Convention(Feature):
    """A keyword for a convention, which llvm-as accepts from release `since` to `until`."""

    number: int


_ROWS = (
    Convention("ccc", 0),
    Convention("fastcc", 8),
    Convention("coldcc", 9),
    Convention("ghccc", 10),
    Convention("webkit_jscc", 12, until=17),
    Convention("anyregcc", 13),
    Convention("preserve_mostcc", 14),
    Convention("preserve_allcc", 15),
    Convention("swiftcc", 16),
    Convention("cxx_fast_tlscc", 17),
    Convention("tailcc", 18, since=10),
    Convention("cfguard_checkcc", 19, since=10),
    Convention("swifttailcc", 20, since=13),
    Convention("preserve_nonecc", 21, since=19),
    Convention("x86_stdcallcc", 64),
    Convention("x86_fastcallcc", 65),
    Convention("arm_apcscc", 66),
    Convention("arm_aapcscc", 67),
    Convention("arm_aapcs_vfpcc", 68),
    Convention("msp430_intrcc", 69),
    Convention("x86_thiscallcc", 70),
    Convention("ptx_kernel", 71),
    Convention("ptx_device", 72),
    Convention("spir_func", 75),
    Convention("spir_kernel", 76),
    Convention("intel_ocl_bicc", 77),
    Convention("x86_64_sysvcc", 78),
    Convention("win64cc", 79),
    Convention("x86_vectorcallcc", 80),
    Convention("hhvmcc", 81),
    Convention("hhvm_ccc", 82),
    Convention("x86_intrcc", 83),
    Convention("avr_intrcc", 84),
    Convention("avr_signalcc", 85),
    Convention("amdgpu_vs", 87),
    Convention("amdgpu_gs", 88),
    Convention("amdgpu_ps", 89),
    Convention("amdgpu_cs", 90),
    Convention("amdgpu_kernel", 91),
    Convention("x86_regcallcc", 92),
    Convention("amdgpu_hs", 93),
    Convention("amdgpu_ls", 95),
    Convention("amdgpu_es", 96),
    Convention("aarch64_vector_pcs", 97, since=8),
    Convention("aarch64_sve_vector_pcs", 98, since=10),
    Convention("amdgpu_gfx", 100, since=12),
    Convention("aarch64_sme_preservemost_from_x0", 102, since=16),
    Convention("aarch64_sme_preservemost_from_x2", 103, since=16),
    Convention("amdgpu_cs_chain", 104, since=17),
    Convention("amdgpu_cs_chain_preserve", 105, since=17),
    Convention("m68k_rtdcc", 106, since=18),
    Convention("graalcc", 107, since=18),
    Convention("riscv_vector_cc", 110, since=19),
    Convention("aarch64_sme_preservemost_from_x1", 111, since=19),
    *(Convention(f"riscv_vls_cc({32 << step})", 112 + step, since=21) for step in range(12)),
    Convention("amdgpu_gfx_whole_wave", 124, since=22),
    Convention("cheriot_compartmentcallcc", 125, since=22),
    Convention("cheriot_compartmentcalleecc", 126, since=22),
    Convention("cheriot_librarycallcc", 127, since=22),
)

CONVENTIONS: dict[str, Convention] = {row.name: row for row in _ROWS}

_BY_NUMBER = {row.number: row for row in _ROWS}
_PRINTED_WITH_A_SPACE = ("avr_intrcc", "avr_signalcc")


def convention_text(number: int, release: int) -> str:
    """Return a convention as llvm-dis spells it. Leaving out the default is up to the caller."""
    row = _BY_NUMBER.get(number)
    if row is None or not row.holds_in(release):
        return f"cc{number}"
    return f"{row.name} " if row.name in _PRINTED_WITH_A_SPACE else row.name
