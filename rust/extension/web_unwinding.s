# What a Rust panic needs in order to unwind on the web. It normally comes from the C++ runtime, but
# Godot's templates are built without exceptions. The browser does the unwinding itself.

	.tagtype	__cpp_exception i32
	.globl	__cpp_exception
	.hidden	__cpp_exception
__cpp_exception:

	.section	.text._Unwind_RaiseException,"",@
	.globl	_Unwind_RaiseException
	.hidden	_Unwind_RaiseException
_Unwind_RaiseException:
	.functype	_Unwind_RaiseException (i32) -> (i32)
	local.get	0
	throw	__cpp_exception
	end_function

# Rust calls this only for an exception that is not its own, just before it aborts.
	.section	.text._Unwind_DeleteException,"",@
	.globl	_Unwind_DeleteException
	.hidden	_Unwind_DeleteException
_Unwind_DeleteException:
	.functype	_Unwind_DeleteException (i32) -> ()
	end_function
