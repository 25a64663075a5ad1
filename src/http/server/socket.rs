//! A client's socket, which reports its progress to the connection's `Activity`.

use std::{
    io::{self, IoSlice},
    pin::Pin,
    task::{Context, Poll, ready},
};

use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    net::TcpStream,
};

use super::activity::{Activity, MAX_EARNED_PAUSE, WRITE_TIMEOUT};

/// The most bytes of a reply that may wait in the kernel without having been sent.
#[cfg(target_os = "linux")]
const MAX_UNSENT_BYTES: u32 = 128 * 1024;

pub(super) struct Socket<'a> {
    stream: TcpStream,
    activity: &'a Activity,
    /// Whether the latest reply is an event stream.
    is_stream: bool,
}

impl<'a> Socket<'a> {
    pub(super) fn new(stream: TcpStream, activity: &'a Activity) -> Self {
        // The connection works without these options, so a failure is no reason to refuse it.
        let _ = stream.set_nodelay(true);
        // By default Linux buffers megabytes, and takes no more until a third of them have gone.
        // With a small buffer, what we have written shows how far the client has really got.
        #[cfg(target_os = "linux")]
        let _ = socket2::SockRef::from(&stream).set_tcp_notsent_lowat(MAX_UNSENT_BYTES);
        let socket = Self { stream, activity, is_stream: false };
        socket.set_kernel_timeout();
        socket
    }

    /// Writes to a monitor that was switched off do not block, because small events fit in the
    /// kernel's buffer. Only the kernel sees that they go unacknowledged, so it gets the timeout.
    /// It would also end a download that pauses, so other replies get the longest pause allowed.
    fn set_kernel_timeout(&self) {
        let timeout = if self.is_stream { WRITE_TIMEOUT } else { MAX_EARNED_PAUSE };
        #[cfg(target_os = "linux")]
        let _ = socket2::SockRef::from(&self.stream).set_tcp_user_timeout(Some(timeout));
        #[cfg(not(target_os = "linux"))]
        let _ = timeout;
    }
}

impl AsyncRead for Socket<'_> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.stream).poll_read(context, buffer))?;
        self.activity.received(&buffer.filled()[before..]);
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket<'_> {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write_vectored(context, slices);
        match written {
            Poll::Pending => self.activity.write_blocked(),
            Poll::Ready(Ok(bytes)) => self.activity.write_progressed(bytes),
            Poll::Ready(Err(_)) => {}
        }
        written
    }

    fn is_write_vectored(&self) -> bool {
        self.stream.is_write_vectored()
    }

    /// Notices when the client of an event stream has hung up.
    ///
    /// hyper would not notice, because with half-closing allowed it does not read during a reply.
    /// TCP has nothing to flush, but hyper calls this on every poll, so the check is made here.
    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        if self.is_stream != self.activity.reply_is_stream() {
            self.is_stream = !self.is_stream;
            self.set_kernel_timeout();
        }
        if self.is_stream
            && self.stream.poll_peek(context, &mut ReadBuf::new(&mut [0]))? == Poll::Ready(0)
        {
            return Poll::Ready(Err(io::ErrorKind::ConnectionAborted.into()));
        }
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
