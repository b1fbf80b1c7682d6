package replay

// An interrupt stops a long replay whose frames are no longer wanted.
type interrupt struct {
	done      <-chan struct{}
	calls     uint
	cancelled bool
}

// stopped is called in inner loops, so it polls the channel only now and then.
func (i *interrupt) stopped() bool {
	const every = 64
	i.calls++
	if i.cancelled || i.calls%every != 0 {
		return i.cancelled
	}
	select {
	case <-i.done:
		i.cancelled = true
	default:
	}
	return i.cancelled
}
