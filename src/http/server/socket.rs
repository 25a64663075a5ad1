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

use super::activity::Activity;

pub(super) struct Socket<'a> {
    stream: TcpStream,
    activity: &'a Activity,
}

impl<'a> Socket<'a> {
    pub(super) fn new(stream: TcpStream, activity: &'a Activity) -> Self {
        // The connection works without these options, so a failure is no reason to refuse it.
        let _ = stream.set_nodelay(true);
        // Writes to a monitor that was switched off do not block, because small events fit in the
        // kernel's buffer. Only the kernel sees that they go unacknowledged, so it gets the
        // timeout.
        #[cfg(target_os = "linux")]
        let _ = rustix::net::sockopt::set_tcp_user_timeout(
            &stream,
            super::activity::WRITE_TIMEOUT.as_millis() as u32,
        );
        Self { stream, activity }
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
            Poll::Ready(_) => self.activity.write_progressed(),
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
    fn poll_flush(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        if self.activity.reply_is_stream()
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
